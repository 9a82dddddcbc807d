import browser from 'webextension-polyfill';

/** Asked each time, since the user can take a grant back in the browser's own settings. */
export function isGranted(origins: string[]): Promise<boolean> {
  return browser.permissions.contains({ origins });
}

/** Firefox allows this only as the first thing that a click does. */
export function requestGrant(origins: string[]): Promise<boolean> {
  return browser.permissions.request({ origins });
}

export function onGrantsChanged(listener: () => void): void {
  browser.permissions.onAdded.addListener(listener);
  browser.permissions.onRemoved.addListener(listener);
}
