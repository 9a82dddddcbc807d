import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@newsvane/shared/values/collections';
import { DAY } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { articles, readings } from '../articles/tables';
import { incoming, insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { storyArticles } from '../stories/tables';
import { markPending } from '../work/pending';
import type { Stage } from '../work/stage';
import { ceilingsOf } from './ceilings';
import { addSiteHours, loadNorms } from './site-hour-store';
import { SiteHourSums } from './site-hours';
import { articleTracks, storyCeilings, type StoryCeiling } from './tables';
import { trackOf } from './track';
import {
  fromRow,
  loadRows,
  NO_STORY,
  toRow,
  tracksOfStories,
  type StoredTrack,
  type TrackRow,
} from './track-store';

/** An article that was neither published nor read within this time is archive. */
export const LIVE_FOR = 7 * DAY;

/** It has its first story, or a new reading. Being regrouped is no news. */
function isArrival(row: TrackRow, before: TrackRow | undefined): boolean {
  if (row.storyId === NO_STORY || row.endsAt < Date.now() - LIVE_FOR) return false;
  return !before || before.storyId === NO_STORY || before.measurements !== row.measurements;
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

/** Rewrites the tracks and site hours of articles. Returns the changed rows, old and new. */
async function updateTracks(tx: Queries, ids: readonly number[]): Promise<TrackRow[]> {
  const stored = await loadRows(tx, isAmong(articleTracks.articleId, ids));
  const outdated = new Map(stored.map((row) => [row.articleId, row]));
  const sums = new SiteHourSums();
  const fresh: TrackRow[] = [];
  for (const track of await currentTracks(tx, ids)) {
    const row = toRow(track);
    if (isDeepStrictEqual(row, outdated.get(row.articleId))) {
      outdated.delete(row.articleId);
    } else {
      fresh.push(row);
      sums.add(track);
    }
  }
  for (const row of outdated.values()) sums.add(fromRow(row), -1);
  await addSiteHours(tx, sums.rows());

  const rewritten = new Set(fresh.map(({ articleId }) => articleId));
  const deleted = [...outdated.keys()].filter((id) => !rewritten.has(id));
  await tx.delete(articleTracks).where(isAmong(articleTracks.articleId, deleted));
  await insertRows(tx, articleTracks, fresh, {
    storyId: incoming(articleTracks.storyId),
    site: incoming(articleTracks.site),
    newsTime: incoming(articleTracks.newsTime),
    endsAt: incoming(articleTracks.endsAt),
    measurements: incoming(articleTracks.measurements),
  });
  const arrivals = fresh.filter((row) => isArrival(row, outdated.get(row.articleId)));
  await markPending(
    tx,
    ['watches'],
    arrivals.map(({ articleId }) => articleId),
  );
  return [...outdated.values(), ...fresh];
}

async function updateCeilings(tx: Queries, changed: readonly TrackRow[]): Promise<void> {
  const storyIds = [...new Set(changed.map(({ storyId }) => storyId))].filter(
    (id) => id !== NO_STORY,
  );
  if (storyIds.length === 0) return;
  const latest = changed.reduce((time, { endsAt }) => Math.max(time, endsAt), -Infinity);
  const norms = await loadNorms(tx, latest);
  const members = await tracksOfStories(tx, storyIds);
  const rows = [...members].flatMap(([storyId, tracks]) => ceilingsOf(storyId, tracks, norms));

  const keyOf = (row: StoryCeiling): string =>
    `${row.storyId} ${row.beginsAt} ${row.measure} ${row.site}`;
  const stored = await tx
    .select()
    .from(storyCeilings)
    .where(isAmong(storyCeilings.storyId, storyIds));
  const storedByKey = new Map(stored.map((row) => [keyOf(row), row]));
  const keys = new Set(rows.map(keyOf));
  const shrunk = new Set(stored.filter((row) => !keys.has(keyOf(row))).map((row) => row.storyId));
  const differs = (row: StoryCeiling): boolean =>
    shrunk.has(row.storyId) || !isDeepStrictEqual(row, storedByKey.get(keyOf(row)));

  await tx.delete(storyCeilings).where(isAmong(storyCeilings.storyId, [...shrunk]));
  await insertRows(tx, storyCeilings, rows.filter(differs), {
    indexCeiling: incoming(storyCeilings.indexCeiling),
    ownCeiling: incoming(storyCeilings.ownCeiling),
    endsAt: incoming(storyCeilings.endsAt),
  });
}

/** Works from all of an article's readings each time, so the order of their arrival leaves no trace. */
export async function updateAttention(tx: Queries, articleIds: readonly number[]): Promise<void> {
  await updateCeilings(tx, await updateTracks(tx, articleIds));
}

export const attentionStage: Stage = {
  name: 'attention',
  batchSize: 4000,
  open: () => ({ process: updateAttention }),
};
