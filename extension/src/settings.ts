import browser from 'webextension-polyfill';

export interface Pairing {
  serverUrl: string;
  token: string;
  /** When the user agreed on the welcome page. There is no pairing without that. */
  agreedAt: string;
}

/** What the user chose. Each field is a key of `storage.local`, so add fields and rename none. */
export interface Settings {
  pairing: Pairing | null;
  paused: boolean;
  /** Adapters' ids. A site is on when it is granted and not listed here. */
  switchedOff: string[];
  /** The hosts, with any port, that the user added with "follow this site". */
  followedHosts: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  pairing: null,
  paused: false,
  switchedOff: [],
  followedHosts: [],
};

export async function readSettings(): Promise<Settings> {
  return {
    ...DEFAULT_SETTINGS,
    ...(await browser.storage.local.get(Object.keys(DEFAULT_SETTINGS))),
  };
}

/** Pages and the background all write, so each change is made under a lock. */
export async function changeSettings(
  change: (current: Settings) => Partial<Settings>,
): Promise<void> {
  await navigator.locks.request('settings', async () => {
    await browser.storage.local.set(change(await readSettings()));
  });
}

export function onSettingsChanged(listener: () => void): void {
  browser.storage.local.onChanged.addListener((changes) => {
    if (Object.keys(changes).some((key) => key in DEFAULT_SETTINGS)) listener();
  });
}

/** Whether this browser may capture and collect at all. */
export function isActive({ pairing, paused }: Settings): boolean {
  return pairing !== null && !paused;
}

export function togglePause(): Promise<void> {
  return changeSettings(({ paused }) => ({ paused: !paused }));
}
