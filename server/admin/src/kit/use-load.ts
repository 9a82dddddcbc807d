import type { ApiClient } from '@newsvane/shared/api/client';
import { onScopeDispose, ref, shallowReactive, watchEffect } from 'vue';
import { pause } from './pause';
import { api } from './session';

export interface Load<Data> {
  /** The last reply, which stays while the next is on its way. */
  data: Data | undefined;
  error: unknown;
  loading: boolean;
  reload: () => void;
}

export interface LoadOptions {
  /** Load again this often while the tab is in view. */
  refreshMs?: number;
  /** Hold each request back for this long, so that typing supersedes it before it is sent. */
  pauseMs?: number;
}

/**
 * Loads data, and again whenever something reactive that `load` reads before its first `await`
 * changes. Requests made with `call` are aborted once they are superseded or the page is left.
 */
export function useLoad<Data>(
  load: (call: ApiClient) => Promise<Data>,
  options: LoadOptions = {},
): Load<Data> {
  const round = ref(0);
  let quietRound = -1;
  let isUnderWay = false;
  const state = shallowReactive<Load<Data>>({
    data: undefined,
    error: undefined,
    loading: true,
    reload: () => round.value++,
  });

  async function run(signal: AbortSignal, quietly: boolean): Promise<void> {
    isUnderWay = true;
    if (!quietly) state.loading = true;
    let outcome: Partial<Load<Data>>;
    try {
      const data = await load(async (endpoint, request) => {
        if (options.pauseMs) await pause(options.pauseMs);
        return api(endpoint, request, { signal });
      });
      outcome = { data, error: undefined };
    } catch (error) {
      // Data that answered another question must not stay under this one's heading.
      outcome = quietly ? { error } : { error, data: undefined };
    }
    if (signal.aborted) return;
    isUnderWay = false;
    Object.assign(state, outcome, { loading: false });
  }

  watchEffect((onCleanup) => {
    const controller = new AbortController();
    onCleanup(() => controller.abort());
    void run(controller.signal, round.value === quietRound);
    quietRound = -1;
  });

  if (options.refreshMs) {
    const timer = setInterval(() => {
      if (document.hidden || isUnderWay) return;
      quietRound = ++round.value;
    }, options.refreshMs);
    onScopeDispose(() => clearInterval(timer));
  }
  return state;
}
