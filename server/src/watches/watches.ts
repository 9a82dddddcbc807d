import { Problem } from '@newsvane/shared/api/problem';
import type { Watch, WatchOptions } from '@newsvane/shared/api/watches';
import { entryOf, groupBy } from '@newsvane/shared/values/collections';
import { and, eq, type SQL } from 'drizzle-orm';
import { describeChannel } from '../channels/channels';
import type { Owner } from '../channels/owner';
import { channels, type StoredChannel } from '../channels/tables';
import { nextRun } from '../crawl/sources/schedule';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { loadMatches, type PlacedMatch } from './alerts/findings';
import { loadMarks } from './marks';
import { searchesOfWatches } from './searches';
import { watchChannels, watches, watchMatches, type StoredWatch } from './tables';

export function watchesOf(db: Queries, owner: Owner, only?: SQL): Promise<StoredWatch[]> {
  return db
    .select()
    .from(watches)
    .where(and(eq(watches.owner, owner), only))
    .orderBy(watches.id);
}

/** Someone else's watch is not told apart from one that does not exist. */
export async function ownWatch(db: Queries, owner: Owner, id: number): Promise<StoredWatch> {
  const [watch] = await watchesOf(db, owner, eq(watches.id, id));
  if (!watch) throw new Problem(404, `You have no watch ${id}.`);
  return watch;
}

export async function channelsOfWatches(
  db: Queries,
  watchIds: readonly number[],
): Promise<Map<number, StoredChannel[]>> {
  const links = await db
    .select({ watchId: watchChannels.watchId, channel: channels })
    .from(watchChannels)
    .innerJoin(channels, eq(channels.id, watchChannels.channelId))
    .where(isAmong(watchChannels.watchId, watchIds));
  const byWatch = new Map<number, StoredChannel[]>();
  for (const { watchId, channel } of links) entryOf(byWatch, watchId, () => []).push(channel);
  return byWatch;
}

export function nextDigestTime(
  { digestTimes: times, paused }: WatchOptions,
  now: Date,
  timeZone: string,
): Date | null {
  return paused || times.length === 0 ? null : nextRun({ kind: 'daily', times }, now, timeZone);
}

export async function unreadMatches(
  db: Queries,
  watchIds: readonly number[],
): Promise<PlacedMatch[]> {
  const isUnread = and(isAmong(watchMatches.watchId, watchIds), eq(watchMatches.isUnread, true));
  const [matches, marks] = await Promise.all([loadMatches(db, isUnread), loadMarks(db, watchIds)]);
  return matches.filter((match) => marks.isRelevant(match));
}

export async function markRead(db: Queries, watchId: number): Promise<void> {
  await db
    .update(watchMatches)
    .set({ isUnread: false })
    .where(and(eq(watchMatches.watchId, watchId), eq(watchMatches.isUnread, true)));
}

export async function describeWatches(db: Queries, stored: StoredWatch[]): Promise<Watch[]> {
  const ids = stored.map(({ id }) => id);
  const [linked, searches, unread] = await Promise.all([
    channelsOfWatches(db, ids),
    searchesOfWatches(db, ids),
    unreadMatches(db, ids),
  ]);
  const unreadOf = groupBy(unread, ({ watchId }) => watchId);
  return stored.map(({ id, query, storyId, options, feedDigest, createdAt }) => ({
    id,
    query,
    storyId,
    ...options,
    channels: (linked.get(id) ?? []).map(describeChannel),
    searches: searches.get(id) ?? [],
    hasFeed: feedDigest !== null,
    unread: new Set(unreadOf.get(id)?.map((match) => match.storyId)).size,
    createdAt: createdAt.toISOString(),
  }));
}
