import type { BrowserNotification, Delivery } from '@newsvane/shared/api/channels';
import { DAY } from '@newsvane/shared/values/time';
import { and, eq, lt, lte, ne, type SQL } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import { transact, type Queries } from '../db/pool';
import { channelsOf, deleteDeliveries } from './channels';
import type { Attachment, Message } from './message';
import type { Owner } from './owner';
import { serviceOf, sizeTest } from './registry';
import { splitMessage } from './split';
import { attachments, deliveries, type StoredChannel, type StoredDelivery } from './tables';

const GIVE_UP_AFTER = 3 * DAY;
const KEEP_FOR = 30 * DAY;
/** More at once would only cover one another. The rest come at the browser's next call. */
const NOTIFICATIONS_AT_ONCE = 5;

export interface QueueOptions {
  notBefore?: Date;
  /** Goes with the first part, to the channels that take files. */
  attachment?: Attachment;
}

/** Call this in the transaction that decides to send, so that a kill can neither lose nor repeat. */
export async function queueMessage(
  tx: Queries,
  recipients: readonly StoredChannel[],
  whole: Message,
  { notBefore, attachment }: QueueOptions = {},
): Promise<number[]> {
  const createdAt = new Date();
  const ids: number[] = [];
  for (const { id: channelId, settings } of recipients) {
    for (const [index, message] of splitMessage(whole, sizeTest(settings)).entries()) {
      const [{ insertId }] = await tx
        .insert(deliveries)
        .values({ channelId, message, state: 'waiting', createdAt, dueAt: notBefore ?? createdAt });
      ids.push(insertId);
      if (attachment && index === 0 && serviceOf(settings).takesFiles) {
        await tx.insert(attachments).values({ deliveryId: insertId, ...attachment });
      }
    }
  }
  return ids;
}

export function isDue(now: Date): SQL | undefined {
  return and(eq(deliveries.state, 'waiting'), lte(deliveries.dueAt, now));
}

export function describeDelivery(delivery: StoredDelivery): Delivery {
  const { id, channelId, message, state, attempts, failure } = delivery;
  return {
    id,
    channelId,
    kind: message.kind,
    title: message.title,
    headline: message.items[0]?.title ?? '',
    state,
    attempts,
    failure,
    createdAt: delivery.createdAt.toISOString(),
    at: delivery.dueAt.toISOString(),
  };
}

function notificationOf({ id, message }: StoredDelivery): BrowserNotification {
  const { title, items, watch } = message;
  const sole = items.length === 1 ? items[0] : undefined;
  const lines = sole ? [sole.title, ...sole.lines] : items.slice(0, 5).map((item) => item.title);
  return {
    id,
    title,
    body: lines.join('\n'),
    url: sole?.url ?? null,
    watchId: watch?.id ?? null,
    storyId: sole?.story?.id ?? null,
  };
}

export async function handOutNotifications(
  db: Queries,
  owner: Owner,
): Promise<BrowserNotification[]> {
  const browser = (await channelsOf(db, owner)).find(({ settings }) => settings.type === 'browser');
  if (!browser) return [];
  return transact(db, async (tx) => {
    const now = new Date();
    const due = await tx
      .select()
      .from(deliveries)
      .where(and(eq(deliveries.channelId, browser.id), isDue(now)))
      .orderBy(deliveries.id)
      .limit(NOTIFICATIONS_AT_ONCE)
      .for('update');
    const ids = due.map(({ id }) => id);
    await tx
      .update(deliveries)
      .set({ state: 'delivered', attempts: 1, failure: null, dueAt: now })
      .where(isAmong(deliveries.id, ids));
    return due.map(notificationOf);
  });
}

export async function pruneDeliveries(db: Queries): Promise<void> {
  const now = new Date();
  await db
    .update(deliveries)
    .set({ state: 'failed', failure: 'It was not taken for three days.', dueAt: now })
    .where(isDue(new Date(now.getTime() - GIVE_UP_AFTER)));
  const isOld = lt(deliveries.dueAt, new Date(now.getTime() - KEEP_FOR));
  await deleteDeliveries(db, and(ne(deliveries.state, 'waiting'), isOld));
}
