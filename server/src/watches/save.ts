import { Problem } from '@newsvane/shared/api/problem';
import type { WatchInput, WatchOptions } from '@newsvane/shared/api/watches';
import { and, eq, max, not, sql } from 'drizzle-orm';
import { articles } from '../articles/tables';
import { ownChannel, saveChannel } from '../channels/channels';
import type { Owner } from '../channels/owner';
import { insertRows, isAmong } from '../db/bulk';
import { transact, type Database, type Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { readQuery } from '../search/interpret';
import { resolveStoryId } from '../stories/redirects';
import { storyArticles } from '../stories/tables';
import { highestOf, levelsOf } from './alerts/levels';
import { loadStandings } from './alerts/standings';
import { matchesOf } from './members';
import { linkSearches, planSearches, type PlannedSearch } from './searches';
import {
  alerts,
  watchChannels,
  watches,
  watchMarks,
  watchMatches,
  type StoredWatch,
} from './tables';
import { nextDigestTime } from './watches';

interface Definition {
  fields: Pick<StoredWatch, 'query' | 'storyId' | 'options' | 'nextDigestAt'>;
  channels: WatchInput['channels'];
  searches: PlannedSearch[];
}

/** Refuses a query that cannot be read, a story that does not exist and a site that has no search. */
async function define(db: Queries, input: WatchInput): Promise<Definition> {
  const { query = null, storyId = null, channels, ...options } = input;
  if (storyId && !(await resolveStoryId(db, storyId))) {
    throw new Problem(400, `There is no story ${storyId}.`);
  }
  const searches = planSearches(query ? await readQuery(db, query) : undefined, options);
  const nextDigestAt = nextDigestTime(options, new Date(), await getTimeZone(db));
  return { fields: { query, storyId, options, nextDigestAt }, channels, searches };
}

async function latestArticleId(tx: Queries): Promise<number> {
  const [latest] = await tx.select({ id: max(articles.id) }).from(articles);
  return latest?.id ?? 0;
}

async function link(
  tx: Queries,
  owner: Owner,
  watchId: number,
  { channels, searches }: Definition,
): Promise<void> {
  const rows = [];
  for (const given of channels) {
    const { id } = await (typeof given === 'number'
      ? ownChannel(tx, owner, given)
      : saveChannel(tx, owner, { settings: given }));
    rows.push({ watchId, channelId: id });
  }
  await tx.delete(watchChannels).where(eq(watchChannels.watchId, watchId));
  await insertRows(tx, watchChannels, rows, {});
  await linkSearches(tx, watchId, searches);
}

/** Whoever follows a story has seen how it stands, and wants to hear only where it goes from there. */
async function noteAsSeen(
  tx: Queries,
  watchId: number,
  followedId: number,
  options: WatchOptions,
): Promise<void> {
  const storyId = (await resolveStoryId(tx, followedId)) ?? followedId;
  const story = (await loadStandings(tx, [storyId])).get(storyId);
  if (!story) return;
  const told = highestOf([levelsOf(story, options.alerts, false), { newStory: 1 }]);
  const seen = {
    watchId,
    told,
    matchedAt: new Date(),
    isNews: false,
    isUnread: false,
    awaitsDigest: false,
  };
  const members = await tx.select().from(storyArticles).where(eq(storyArticles.storyId, storyId));
  await insertRows(
    tx,
    watchMatches,
    members.map(({ articleId }) => ({ ...seen, articleId })),
    {},
  );
}

export async function addWatch(db: Queries, owner: Owner, input: WatchInput): Promise<number> {
  const definition = await define(db, input);
  const { fields } = definition;
  return transact(db, async (tx) => {
    const [{ insertId: id }] = await tx.insert(watches).values({
      ...fields,
      owner,
      afterArticleId: await latestArticleId(tx),
      createdAt: new Date(),
    });
    await link(tx, owner, id, definition);
    if (fields.storyId) await noteAsSeen(tx, id, fields.storyId, fields.options);
    return id;
  });
}

export async function editWatch(
  db: Database,
  before: StoredWatch,
  input: WatchInput,
): Promise<void> {
  const { id, owner } = before;
  const definition = await define(db, input);
  const { fields } = definition;
  const hasNewSubject = fields.query !== before.query || fields.storyId !== before.storyId;
  // What still matches keeps what was told of it, so that refining a query repeats no alert.
  const kept = hasNewSubject && (await matchesOf(db, fields)).map((match) => match.id);

  await transact(db, async (tx) => {
    const startsAfresh = hasNewSubject || before.options.paused;
    const afterArticleId = startsAfresh ? await latestArticleId(tx) : undefined;
    await tx
      .update(watches)
      .set({ ...fields, afterArticleId, revision: sql`${watches.revision} + 1` })
      .where(eq(watches.id, id));
    await link(tx, owner, id, definition);

    const isItsOwn = eq(watchMatches.watchId, id);
    if (kept) {
      await tx
        .delete(watchMatches)
        .where(and(isItsOwn, not(isAmong(watchMatches.articleId, kept))));
    }
    if (kept && fields.storyId) await noteAsSeen(tx, id, fields.storyId, fields.options);
    if (fields.options.digestTimes.length === 0) {
      await tx.update(watchMatches).set({ awaitsDigest: false }).where(isItsOwn);
    }
  });
}

export function removeWatch(db: Queries, id: number): Promise<void> {
  return transact(db, async (tx) => {
    await tx.delete(watches).where(eq(watches.id, id));
    await linkSearches(tx, id, []);
    for (const table of [watchChannels, watchMatches, watchMarks, alerts]) {
      await tx.delete(table).where(eq(table.watchId, id));
    }
  });
}
