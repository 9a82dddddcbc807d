import { computed, type ComputedRef, type WritableComputedRef } from 'vue';
import { useRoute, useRouter, type LocationQuery } from 'vue-router';

export function valuesOf(query: LocationQuery, name: string): string[] {
  return [query[name]].flat().flatMap((value) => value || []);
}

/** A text kept in the address. Changing it leads back to the first page of a list. */
export function useQueryText(name: string, fallback: string = ''): WritableComputedRef<string> {
  const route = useRoute();
  const router = useRouter();
  return computed({
    get: () => valuesOf(route.query, name)[0] ?? fallback,
    set: (value) => {
      const changed = { page: undefined, [name]: value === fallback ? undefined : value };
      void router.push({ query: { ...route.query, ...changed } });
    },
  });
}

/** A parameter that is given several times. It is the same array until its values change. */
export function useQueryList(name: string): WritableComputedRef<string[]> {
  const route = useRoute();
  const router = useRouter();
  return computed<string[]>({
    get(previous) {
      const values = [...new Set(valuesOf(route.query, name))];
      return previous && JSON.stringify(previous) === JSON.stringify(values) ? previous : values;
    },
    set: (values) =>
      void router.push({ query: { ...route.query, [name]: values, zoom: undefined } }),
  });
}

/** One of a few choices kept in the address; the first is the default. */
export function useQueryChoice<Choice extends string>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): WritableComputedRef<Choice> {
  const text = useQueryText(name, choices[0]);
  return computed({
    get: () => choices.find((choice) => choice === text.value) ?? choices[0],
    set: (choice) => (text.value = choice),
  });
}

/** The page of a list, from 1. */
export function usePage(): WritableComputedRef<number> {
  const text = useQueryText('page', '1');
  return computed({
    get: () => (/^[1-9]\d{0,6}$/.test(text.value) ? Number(text.value) : 1),
    set: (page) => (text.value = String(page)),
  });
}

/** The API's `limit` and `offset` for the page that the address names. */
export function usePaging(size: number): ComputedRef<{ limit: number; offset: number }> {
  const page = usePage();
  return computed(() => ({ limit: size, offset: (page.value - 1) * size }));
}
