import { SECOND } from '@newsvane/shared/values/time';
import { and, eq, inArray, lte } from 'drizzle-orm';
import type { Context } from '../context';
import { repeat } from '../repeat';
import { isAmong } from '../db/bulk';
import { rootCause } from '../db/errors';
import { transact, type Queries } from '../db/pool';
import { isDue } from './deliveries';
import { ATTEMPT_MS, withOutlet } from './outlet';
import { currentOwners } from './owner';
import { serviceOf, sizeTest } from './registry';
import type { Outlet, Parcel } from './service';
import { gather } from './split';
import {
  attachments,
  channels,
  deliveries,
  type StoredChannel,
  type StoredDelivery,
} from './tables';
import { failureOf, type Failure } from './verdict';

const POLL_MS = 500;
const CHANNELS_AT_ONCE = 32;
const MOST_GATHERED = 100;
/** Longer than any attempt, so a claim runs out only after a kill. */
const CLAIM_MS = ATTEMPT_MS + 5 * SECOND;

function after(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

/** Of all processes, one at a time sends to a destination. */
async function claim(db: Queries, { destination }: StoredChannel): Promise<boolean> {
  return transact(db, async (tx) => {
    const isIt = eq(channels.destination, destination);
    const sharing = await tx.select().from(channels).where(isIt).for('update');
    if (sharing.some(({ restsUntil }) => restsUntil > new Date())) return false;
    await tx
      .update(channels)
      .set({ restsUntil: after(CLAIM_MS) })
      .where(isIt);
    return sharing.length > 0;
  });
}

async function release(db: Queries, { destination }: StoredChannel, restMs: number): Promise<void> {
  await db
    .update(channels)
    .set({ restsUntil: after(restMs) })
    .where(eq(channels.destination, destination));
}

async function nextParcel(
  db: Queries,
  { id, settings }: StoredChannel,
): Promise<(Parcel & { members: StoredDelivery[] }) | undefined> {
  const [first, ...later] = await db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.channelId, id), isDue(new Date())))
    .orderBy(deliveries.id)
    .limit(serviceOf(settings).pauseMs > 0 ? MOST_GATHERED : 1);
  if (!first) return undefined;
  const { name, contentType, content } = attachments;
  const [attachment] = await db
    .select({ name, contentType, content })
    .from(attachments)
    .where(eq(attachments.deliveryId, first.id));
  return { id: first.id, attachment, ...gather([first, ...later], sizeTest(settings)) };
}

async function record(tx: Queries, members: StoredDelivery[], failure?: Failure): Promise<void> {
  // Alerts that went out together come due together again.
  const now = Date.now();
  for (const { id, message, attempts: earlier } of members) {
    const attempts = earlier + 1;
    // Someone is waiting to see what became of a test.
    const retryMs = message.kind === 'test' ? undefined : failure?.retryAfter(attempts);
    const ending = failure ? 'failed' : 'delivered';
    await tx
      .update(deliveries)
      .set({
        state: retryMs === undefined ? ending : 'waiting',
        attempts,
        failure: failure?.reason ?? null,
        dueAt: new Date(now + (retryMs ?? 0)),
      })
      .where(eq(deliveries.id, id));
  }
  const done = failure ? [] : members.map(({ id }) => id);
  await tx.delete(attachments).where(isAmong(attachments.deliveryId, done));
}

/** Sends one message if the channel may and has one. Tells whether there could be more. */
async function sendNext(
  context: Context,
  channel: StoredChannel,
  signal: AbortSignal,
): Promise<boolean> {
  const { db } = context;
  if (signal.aborted || !(await claim(db, channel))) return false;
  const parcel = await nextParcel(db, channel);
  if (!parcel) return release(db, channel, 0).then(() => false);

  const { settings } = channel;
  const service = serviceOf(settings);
  const send = async (outlet: Outlet): Promise<void> => service.send?.(settings, parcel, outlet);
  const failure = await withOutlet(context.settings, signal, send).then(
    () => undefined,
    (error: unknown) => failureOf(error, settings),
  );
  await transact(db, async (tx) => {
    await release(tx, channel, Math.max(service.pauseMs, failure?.restMs ?? 0));
    // An attempt that our own stop cut short is no failure of the service.
    if (!failure || !signal.aborted) await record(tx, parcel.members, failure);
  });
  return true;
}

async function dueChannels(db: Queries): Promise<StoredChannel[]> {
  const now = new Date();
  const waitedFor = db.select({ id: deliveries.channelId }).from(deliveries).where(isDue(now));
  const due = await db
    .select()
    .from(channels)
    .where(and(inArray(channels.id, waitedFor), lte(channels.restsUntil, now)))
    .orderBy(channels.restsUntil);
  const sendable = due.filter(({ settings }) => 'send' in serviceOf(settings));
  if (sendable.length === 0) return [];
  const owners = await currentOwners(db);
  return sendable.filter(({ owner }) => owners.has(owner));
}

/** Sends what is due until aborted. Channels work side by side, so a slow one holds up no other. */
export async function sendDeliveries(context: Context, signal: AbortSignal): Promise<void> {
  const { db, log } = context;
  const underWay = new Map<number, Promise<void>>();

  async function drain(channel: StoredChannel): Promise<void> {
    try {
      while (await sendNext(context, channel, signal));
    } catch (error) {
      log.warn({ err: rootCause(error) }, 'A delivery will be tried again');
    } finally {
      underWay.delete(channel.id);
    }
  }

  async function work(): Promise<void> {
    const idle = (await dueChannels(db)).filter(({ id }) => !underWay.has(id));
    for (const channel of idle.slice(0, CHANNELS_AT_ONCE - underWay.size)) {
      underWay.set(channel.id, drain(channel));
    }
  }

  await repeat({ name: 'Sending', everyMs: POLL_MS, work }, log, signal);
  await Promise.all(underWay.values());
}
