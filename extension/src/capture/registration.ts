import browser from 'webextension-polyfill';
import { hostPattern } from '../permissions/host-pattern';
import { activeSites } from '../permissions/switches';
import { readSettings } from '../settings';

const SCRIPT = { id: 'capture', js: ['capture.js'] };

async function register(): Promise<void> {
  const sites = await activeSites(await readSettings());
  const matches = sites.flatMap((site) => site.pageHosts).map(hostPattern);
  const [registered] = await browser.scripting.getRegisteredContentScripts({ ids: [SCRIPT.id] });
  if (matches.length === 0) {
    if (registered) await browser.scripting.unregisterContentScripts({ ids: [SCRIPT.id] });
  } else if (registered) {
    await browser.scripting.updateContentScripts([{ id: SCRIPT.id, matches }]);
  } else {
    await browser.scripting.registerContentScripts([{ ...SCRIPT, matches }]);
  }
}

/** Before consent, while paused, and on a site that is off, none of our code runs in a page. */
export async function registerContentScript(): Promise<void> {
  await navigator.locks.request('content-script', register);
}
