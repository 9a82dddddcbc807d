import type { Channel, createChannel, updateChannel } from '@newsvane/shared/api/channels';
import type { ValidRequestOf } from '@newsvane/shared/api/endpoint';
import { Problem } from '@newsvane/shared/api/problem';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { digestOf } from '../db/digest';
import type { Queries } from '../db/pool';
import type { Owner } from './owner';
import { serviceOf } from './registry';
import { attachments, channels, deliveries, type StoredChannel } from './tables';

type NewChannel = ValidRequestOf<typeof createChannel>['body'];
type Changes = ValidRequestOf<typeof updateChannel>['body'];

export function describeChannel({ id, name, settings, sourceNotices }: StoredChannel): Channel {
  const target = serviceOf(settings).target(settings);
  return { id, type: settings.type, name, target, sourceNotices };
}

export function channelsOf(db: Queries, owner: Owner, only?: SQL): Promise<StoredChannel[]> {
  return db
    .select()
    .from(channels)
    .where(and(eq(channels.owner, owner), only))
    .orderBy(channels.id);
}

/** Someone else's channel is not told apart from one that does not exist. */
export async function ownChannel(db: Queries, owner: Owner, id: number): Promise<StoredChannel> {
  const [found] = await channelsOf(db, owner, eq(channels.id, id));
  if (!found) throw new Problem(404, `You have no channel ${id}.`);
  return found;
}

export async function saveChannel(
  db: Queries,
  owner: Owner,
  { name, sourceNotices, settings }: NewChannel,
): Promise<StoredChannel> {
  const destination = digestOf(JSON.stringify(settings));
  const values = { owner, settings, destination, restsUntil: new Date() };
  await db
    .insert(channels)
    .values({ ...values, name: name ?? '', sourceNotices: sourceNotices ?? false })
    .onDuplicateKeyUpdate({ set: { owner, name, sourceNotices } });
  const [saved] = await channelsOf(db, owner, eq(channels.destination, destination));
  return saved as StoredChannel;
}

export async function changeChannel(
  db: Queries,
  { id, owner }: StoredChannel,
  changes: Changes,
): Promise<StoredChannel> {
  const destination = changes.settings && digestOf(JSON.stringify(changes.settings));
  const [twin] = destination
    ? await channelsOf(db, owner, eq(channels.destination, destination))
    : [];
  if (twin && twin.id !== id) {
    throw new Problem(409, 'Another of your channels has these settings.', 'channel-exists');
  }
  await db
    .update(channels)
    .set({ ...changes, owner, destination })
    .where(eq(channels.id, id));
  return ownChannel(db, owner, id);
}

export async function deleteDeliveries(db: Queries, which: SQL | undefined): Promise<void> {
  const ids = db.select({ id: deliveries.id }).from(deliveries).where(which);
  await db.delete(attachments).where(inArray(attachments.deliveryId, ids));
  await db.delete(deliveries).where(which);
}

export async function removeChannel(tx: Queries, id: number): Promise<void> {
  await deleteDeliveries(tx, eq(deliveries.channelId, id));
  await tx.delete(channels).where(eq(channels.id, id));
}
