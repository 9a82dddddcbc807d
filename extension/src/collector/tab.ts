import { CollectError } from '@newsvane/shared/collect/fetcher';
import { SECOND } from '@newsvane/shared/values/time';
import browser from 'webextension-polyfill';
import type { Snapshot } from '../capture/snapshot';
import { snapshotOfTab } from '../capture/tab-snapshot';
import { sleep } from '../sleep';

const POLL_MS = 500;
/** A page counts as rendered once it has been the same for this many polls. */
const STILL_POLLS = 4;
const TIME_LIMIT = 12 * SECOND;

const LOCK = 'tab';

/** The page once it has stopped changing, or as it stands when time is up. */
async function rendered(tabId: number, deadline: number): Promise<Snapshot | undefined> {
  const enoughAt = Date.now() + TIME_LIMIT;
  let latest: Snapshot | undefined;
  let stillFor = 0;
  while (stillFor < STILL_POLLS && Date.now() < enoughAt) {
    // Half of a page must not pass for all of it.
    if (Date.now() >= deadline) throw new CollectError('timeout', 'The tab is still loading.');
    await sleep(POLL_MS);
    const { status } = await browser.tabs.get(tabId);
    const snapshot = await snapshotOfTab(tabId);
    const isStill = status === 'complete' && snapshot?.html === latest?.html;
    stillFor = isStill ? stillFor + 1 : 0;
    latest = snapshot;
  }
  return latest;
}

/** The user may have closed it, or be looking at it. */
async function closeTab(): Promise<void> {
  const { collectorTab } = await browser.storage.session.get('collectorTab');
  if (typeof collectorTab !== 'number') return;
  const tab = await browser.tabs.get(collectorTab).catch(() => undefined);
  if (tab && !tab.active) await browser.tabs.remove(collectorTab);
  await browser.storage.session.remove('collectorTab');
}

/** Closes the tab of a background that was stopped while it loaded. */
export async function closeAbandonedTab(): Promise<void> {
  await navigator.locks.request(LOCK, closeTab);
}

/** Loads a page in an inactive, muted tab, one at a time, and reads it once its scripts have run. */
export function loadInTab(url: string, deadline: number): Promise<Snapshot> {
  return navigator.locks.request(LOCK, async () => {
    if (Date.now() >= deadline) throw new CollectError('timeout', 'No tab was free in time.');
    const { id = browser.tabs.TAB_ID_NONE } = await browser.tabs.create({ url, active: false });
    await browser.storage.session.set({ collectorTab: id });
    try {
      await browser.tabs.update(id, { muted: true });
      const snapshot = await rendered(id, deadline);
      if (snapshot) return snapshot;
      throw new CollectError('redirect', 'The tab ended on a page that this browser cannot read.');
    } finally {
      await closeTab();
    }
  });
}
