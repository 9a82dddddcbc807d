import { computed, type ComputedRef } from 'vue';
import { useRoute, useRouter, type LocationQueryRaw, type RouteLocationRaw } from 'vue-router';
import {
  scopeFromQuery,
  scopeRequest,
  scopeToQuery,
  type ScopeRequest,
  type ViewScope,
} from './scope';

export interface ScopeHandle {
  scope: ComputedRef<ViewScope>;
  /** The API's `from`, `to` and `site`, as of now. */
  request: () => ScopeRequest;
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

  return {
    scope,
    request: () => scopeRequest(scope.value),
    change(changes) {
      const changed = scopeToQuery({ ...scope.value, ...changes });
      void router.push({ query: { ...route.query, ...changed, page: undefined } });
    },
    link: (path, query) => ({ path, query: { ...scopeToQuery(scope.value), ...query } }),
  };
}
