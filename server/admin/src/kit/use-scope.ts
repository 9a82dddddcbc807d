import { computed, type ComputedRef, type WritableComputedRef } from 'vue';
import { useRoute, useRouter, type LocationQueryRaw, type RouteLocationRaw } from 'vue-router';
import {
  scopeFromQuery,
  scopeRequest,
  scopeToQuery,
  type ScopeRequest,
  type ViewScope,
} from './scope';
import { useQueryText } from './use-query';

export interface ScopeHandle {
  scope: ComputedRef<ViewScope>;
  /** The API's `from`, `to` and `site`, as of now. */
  request: () => ScopeRequest;
  /** On a page whose filter offers the whole archive: whether that is chosen instead of the range. */
  isAllTime: WritableComputedRef<boolean>;
  /** As `request`, without the period when `isAllTime`. */
  openRequest: () => Partial<ScopeRequest>;
  change: (changes: Partial<ViewScope>) => void;
  /** A link to another page that keeps the scope. */
  link: (path: string, query?: LocationQueryRaw) => RouteLocationRaw;
}

/** The scope lives in the address alone, so every view can be linked and Back restores it. */
export function useScope(): ScopeHandle {
  const route = useRoute();
  const router = useRouter();
  const scope = computed<ViewScope>((previous) => {
    const next = scopeFromQuery(route.query);
    // The same object for the same scope, or a change to any other parameter would reload data.
    return previous && JSON.stringify(previous) === JSON.stringify(next) ? previous : next;
  });

  const all = useQueryText('all');
  const isAllTime = computed({
    get: () => all.value !== '',
    set: (is) => (all.value = is ? '1' : ''),
  });

  return {
    scope,
    isAllTime,
    openRequest: () => (isAllTime.value ? { site: scope.value.sites } : scopeRequest(scope.value)),
    request: () => scopeRequest(scope.value),
    change(changes) {
      const changed = scopeToQuery({ ...scope.value, ...changes });
      const dropped = {
        page: undefined,
        ...(changes.range && { all: undefined, zoom: undefined }),
      };
      void router.push({ query: { ...route.query, ...changed, ...dropped } });
    },
    link: (path, query) => ({ path, query: { ...scopeToQuery(scope.value), ...query } }),
  };
}
