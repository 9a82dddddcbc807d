import { shallowRef, watch, type ShallowRef } from 'vue';
import browser from 'webextension-polyfill';
import { onOutboxChanged } from '../outbox/database';
import { onGrantsChanged } from '../permissions/grants';
import { DEFAULT_SETTINGS, onSettingsChanged, readSettings, type Settings } from '../settings';

/** Read before a page is first painted, and kept current. */
export const settings: ShallowRef<Settings> = shallowRef(DEFAULT_SETTINGS);

export async function trackSettings(): Promise<void> {
  const refresh = async (): Promise<void> => void (settings.value = await readSettings());
  onSettingsChanged(() => void refresh());
  await refresh();
}

/** A value that is read again whenever the storage, the outbox or the grants change. */
export function useStored<Value>(read: () => Promise<Value>): ShallowRef<Value | undefined> {
  const stored = shallowRef<Value>();
  let latest = 0;
  const refresh = (): void => {
    const turn = ++latest;
    void read().then((value) => turn === latest && (stored.value = value));
  };
  watch(settings, refresh, { immediate: true });
  browser.storage.local.onChanged.addListener(refresh);
  onOutboxChanged(refresh);
  onGrantsChanged(refresh);
  return stored;
}
