import browser from 'webextension-polyfill';
import { takeSnapshot, type Snapshot } from './snapshot';

/** Nothing when the browser allows no script in that tab. It does not wait for the page to load. */
export async function snapshotOfTab(tabId: number): Promise<Snapshot | undefined> {
  const frames = await browser.scripting
    .executeScript({ target: { tabId }, func: takeSnapshot, injectImmediately: true })
    .catch(() => []);
  return (frames[0]?.result ?? undefined) as Snapshot | undefined;
}
