import { groupBy } from '@newsvane/shared/values/collections';
import { DAY, SECOND } from '@newsvane/shared/values/time';
import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { lifeOf } from '../../attention/flows';
import { LIVE_FOR } from '../../attention/stage';
import { NO_STORY, tracksOfArticles } from '../../attention/track-store';
import { insertRows, isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { loadTexts } from '../../search/texts';
import { storyArticles, storyRedirects } from '../../stories/tables';
import type { Stage, StageWorker } from '../../work/stage';
import { mutedArticles, watchMatches, type StoredWatch } from '../tables';
import { matchAll } from './match-all';
import { currentRoster, type Roster } from './roster';

/** Older news may count as unread, but sets off no alert. */
const FRESH_FOR = 2 * DAY;
/** Time for an article's reprints and first figures to join it, and so be in its one alert. */
const SETTLE_MS = 2 * SECOND;

interface Arrival {
  articleId: number;
  storyId: number;
  newsTime: number;
  endsAt: number;
}

interface Pair {
  watch: StoredWatch;
  articleId: number;
}

/** An article with no story yet is handed over again when it has one. */
async function loadArrivals(tx: Queries, ids: number[], now: number): Promise<Arrival[]> {
  const rows = await tx.select().from(mutedArticles).where(isAmong(mutedArticles.articleId, ids));
  const muted = new Set(rows.map(({ articleId }) => articleId));
  return (await tracksOfArticles(tx, ids))
    .map((track) => ({ ...track, endsAt: lifeOf(track).to }))
    .filter(({ storyId, endsAt }) => storyId !== NO_STORY && endsAt >= now - LIVE_FOR)
    .filter(({ articleId }) => !muted.has(articleId));
}

async function findPairs(tx: Queries, roster: Roster, arrivals: Arrival[]): Promise<Pair[]> {
  const ids = arrivals.map(({ articleId }) => articleId);
  const matched = matchAll(roster.sieve, await loadTexts(tx, ids));

  const storyIds = arrivals.map(({ storyId }) => storyId);
  const merged = await tx
    .select()
    .from(storyRedirects)
    .where(isAmong(storyRedirects.storyId, storyIds));
  const linksTo = groupBy(merged, ({ storyId }) => storyId);
  const followed = arrivals.flatMap(({ articleId, storyId }) => {
    const formerIds = (linksTo.get(storyId) ?? []).map(({ formerId }) => formerId);
    const followers = [storyId, ...formerIds].flatMap((id) => roster.followers.get(id) ?? []);
    return followers.map((watch) => ({ watch, articleId }));
  });
  return [
    ...matched.map(({ entry, articleId }) => ({ watch: entry.watch, articleId })),
    ...followed,
  ];
}

async function saveMatches(
  tx: Queries,
  roster: Roster,
  arrivals: Arrival[],
  now: number,
): Promise<void> {
  const pairs = await findPairs(tx, roster, arrivals);
  const ageOf = new Map(arrivals.map(({ articleId, newsTime }) => [articleId, now - newsTime]));

  // A text that comes after its headline may hold a word that the query excludes.
  const current = new Set(pairs.map(({ watch, articleId }) => `${watch.id} ${articleId}`));
  const earlier = await tx
    .select({ watchId: watchMatches.watchId, articleId: watchMatches.articleId })
    .from(watchMatches)
    .where(isAmong(watchMatches.articleId, [...ageOf.keys()]));
  for (const { watchId, articleId } of earlier) {
    if (!roster.ids.has(watchId) || current.has(`${watchId} ${articleId}`)) continue;
    await tx
      .delete(watchMatches)
      .where(and(eq(watchMatches.watchId, watchId), eq(watchMatches.articleId, articleId)));
  }

  const rows = pairs.map(({ watch, articleId }) => {
    const age = ageOf.get(articleId) ?? Infinity;
    const isUnread = articleId > watch.afterArticleId && age <= LIVE_FOR;
    return {
      watchId: watch.id,
      articleId,
      matchedAt: new Date(now),
      isNews: isUnread && age <= FRESH_FOR,
      isUnread,
      awaitsDigest: isUnread && watch.options.digestTimes.length > 0,
    };
  });
  await insertRows(tx, watchMatches, rows, {});
}

/** Any article of a story moves its figures, also one that does not match. */
async function markStoriesDue(
  tx: Queries,
  roster: Roster,
  arrivals: Arrival[],
  now: number,
): Promise<void> {
  const storyIds = arrivals
    .filter(({ endsAt }) => endsAt >= now - FRESH_FOR)
    .map(({ storyId }) => storyId);
  const mayAlert = or(
    and(isNull(watchMatches.told), isAmong(watchMatches.watchId, roster.announcing)),
    isAmong(watchMatches.watchId, roster.escalating),
  );
  const stirred = await tx
    .selectDistinct({ id: watchMatches.articleId })
    .from(storyArticles)
    .innerJoin(watchMatches, eq(watchMatches.articleId, storyArticles.articleId))
    .where(and(isAmong(storyArticles.storyId, storyIds), mayAlert));
  if (stirred.length === 0) return;
  const ids = stirred.map(({ id }) => id);
  await tx
    .update(watchMatches)
    .set({ dueAt: sql`coalesce(${watchMatches.dueAt}, ${new Date(now + SETTLE_MS)})` })
    .where(and(isAmong(watchMatches.articleId, ids), mayAlert));
}

class Matcher implements StageWorker {
  private roster: Roster | undefined;

  async process(tx: Queries, articleIds: number[]): Promise<void> {
    const roster = (this.roster = await currentRoster(tx, this.roster));
    if (!roster) return;
    const now = Date.now();
    const arrivals = await loadArrivals(tx, articleIds, now);
    if (arrivals.length === 0) return;
    await saveMatches(tx, roster, arrivals, now);
    await markStoriesDue(tx, roster, arrivals, now);
  }
}

export const watchesStage: Stage = { name: 'watches', batchSize: 1000, open: () => new Matcher() };
