import type { FailureCause } from '@newsvane/shared/api/tasks';
import { articleKey } from '../outbox/article-key';
import { queueCapture } from '../outbox/queue';
import { mayCapture, maySave } from '../permissions/policy';
import { readSettings } from '../settings';
import { readSnapshot } from './read';
import type { Snapshot } from './snapshot';
import { snapshotOfTab } from './tab-snapshot';
import { noteDeparture, noteSighting, type Trail } from './trail';

/** Queues whatever is new on a page that the user is reading, and returns the longer trail. */
export async function captureShown(snapshot: Snapshot, before: Trail): Promise<Trail> {
  if (!(await mayCapture(snapshot.url))) return before;
  const reading = readSnapshot(snapshot, before);
  if (reading.outcome !== 'article') return before;
  const { trail, news } = noteSighting(before, articleKey(snapshot.url), reading);
  if (news) await queueCapture(news, { address: snapshot.url });
  return trail;
}

export function trailAfterLeaving(snapshot: Snapshot, trail: Trail): Trail {
  const reading = readSnapshot(snapshot, trail);
  if (reading.outcome !== 'article') return trail;
  return noteDeparture(trail, articleKey(snapshot.url), reading);
}

/** "Save this page": any site, once, under the access that opening the popup gave to its tab. */
export async function saveTab(tabId: number): Promise<'saved' | FailureCause> {
  const { pairing } = await readSettings();
  const snapshot = pairing && (await snapshotOfTab(tabId));
  if (!snapshot || !maySave(snapshot.url)) return 'refused';
  const reading = readSnapshot(snapshot);
  if (reading.outcome !== 'article') return reading.failure.cause;
  await queueCapture(reading, { address: snapshot.url, onRequest: true });
  return 'saved';
}
