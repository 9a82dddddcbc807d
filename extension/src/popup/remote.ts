import type { ApiClient } from '@newsvane/shared/api/client';
import { shallowReactive, shallowRef, watch } from 'vue';
import { clientFor, troubleOf, type Trouble } from '../server/connection';
import type { Pairing } from '../settings';

export interface Remote<Value> {
  value?: Value;
  loading: boolean;
  trouble?: Trouble;
  reload: () => void;
}

/** What the server says about `subject`, asked again whenever that changes. */
export function useRemote<Subject, Value>(
  { serverUrl, token }: Pairing,
  subject: () => Subject,
  load: (api: ApiClient, subject: Subject) => Promise<Value>,
): Remote<Value> {
  const api = clientFor(serverUrl, token);
  const reloads = shallowRef(0);
  const remote = shallowReactive<Remote<Value>>({ loading: true, reload: () => reloads.value++ });

  watch(subject, () => (remote.value = undefined), { flush: 'sync' });
  watch(
    [subject, reloads],
    async (_now, _before, onCleanup) => {
      let isCurrent = true;
      onCleanup(() => (isCurrent = false));
      remote.loading = true;
      const outcome = await load(api, subject()).then(
        (value) => ({ value, trouble: undefined }),
        async (error: unknown) => ({ trouble: await troubleOf(error, serverUrl) }),
      );
      if (isCurrent) Object.assign(remote, outcome, { loading: false });
    },
    { immediate: true },
  );
  return remote;
}
