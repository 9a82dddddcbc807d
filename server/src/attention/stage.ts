import { groupBy } from '@newsvane/shared/values/collections';
import { DAY } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { articles, readings } from '../articles/tables';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { storyArticles } from '../stories/tables';
import { markPending } from '../work/pending';
import type { Stage } from '../work/stage';
import { Block } from './block';
import { blockIdsOf, loadBlocks, saveBlocks } from './block-store';
import { lifeOf } from './flows';
import { addSiteHours } from './site-hour-store';
import { SiteHourSums } from './site-hours';
import { haveSameReadings, trackOf, type StoredTrack } from './track';
import { NO_STORY } from './track-store';

/** An article that was neither published nor read within this time is archive. */
export const LIVE_FOR = 7 * DAY;

/** One side is missing for an article that is new, or deleted. */
interface Change {
  articleId: number;
  before: StoredTrack | undefined;
  after: StoredTrack | undefined;
}

function isReal({ before, after }: Change): boolean {
  if (!before || !after) return before !== after;
  const keys = ['storyId', 'site', 'newsTime'] as const;
  return keys.some((key) => before[key] !== after[key]) || !haveSameReadings(before, after);
}

/** It has its first story, or a new reading. Being regrouped is no news. */
function isArrival({ before, after }: Change): boolean {
  if (!after || after.storyId === NO_STORY) return false;
  if (lifeOf(after).to < Date.now() - LIVE_FOR) return false;
  return !before || before.storyId === NO_STORY || !haveSameReadings(before, after);
}

function byArticle(tracks: StoredTrack[]): Map<number, StoredTrack> {
  return new Map(tracks.map((track) => [track.articleId, track]));
}

async function currentTracks(tx: Queries, ids: readonly number[]): Promise<StoredTrack[]> {
  const found = await tx
    .select({
      articleId: articles.id,
      storyId: storyArticles.storyId,
      site: articles.site,
      publishedAt: articles.publishedAt,
      newsTime: articles.newsTime,
    })
    .from(articles)
    .leftJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .where(isAmong(articles.id, ids));
  const rows = await tx.select().from(readings).where(isAmong(readings.articleId, ids));
  const readingsOf = groupBy(rows, ({ articleId }) => articleId);
  return found.map(({ articleId, storyId, ...article }) => ({
    articleId,
    storyId: storyId ?? NO_STORY,
    ...trackOf(article, readingsOf.get(articleId) ?? []),
  }));
}

/** Brings the articles' blocks up to date, and returns what that changed. */
async function updateBlocks(tx: Queries, ids: readonly number[]): Promise<Change[]> {
  const current = byArticle(await currentTracks(tx, ids));
  const stored = await loadBlocks(tx, blockIdsOf(ids));
  const tracks = byArticle([...stored.values()].flatMap((block) => block.tracks()));
  const changes = ids
    .map((id): Change => ({ articleId: id, before: tracks.get(id), after: current.get(id) }))
    .filter(isReal);
  for (const { articleId, after } of changes) {
    if (after) tracks.set(articleId, after);
    else tracks.delete(articleId);
  }
  const blockIds = blockIdsOf(changes.map(({ articleId }) => articleId));
  await saveBlocks(
    tx,
    blockIds.map((id) => Block.of(id, tracks)),
  );
  return changes;
}

async function updateSiteHours(tx: Queries, changes: readonly Change[]): Promise<void> {
  const sums = new SiteHourSums();
  for (const { before, after } of changes) {
    if (before) sums.add(before, -1);
    if (after) sums.add(after);
  }
  await addSiteHours(tx, sums.rows());
}

/** Works from all of an article's readings each time, so the order of their arrival leaves no trace. */
export async function updateAttention(tx: Queries, articleIds: readonly number[]): Promise<void> {
  const changes = await updateBlocks(tx, articleIds);
  await updateSiteHours(tx, changes);
  const arrivals = changes.filter(isArrival).map(({ articleId }) => articleId);
  await markPending(tx, ['watches'], arrivals);
}

export const attentionStage: Stage = {
  name: 'attention',
  batchSize: 4000,
  open: () => ({ process: updateAttention }),
};
