import { groupBy } from '@newsvane/shared/values/collections';
import { and, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { lifeOf } from './flows';
import { articleTracks } from './tables';
import type { Measurements, Track } from './track';

export type TrackRow = typeof articleTracks.$inferSelect;

export interface StoredTrack extends Track {
  articleId: number;
  storyId: number;
}

export const NO_STORY = 0;

const PAGE_SIZE = 2000;

const NO_READINGS: Measurements = { curves: [], listings: [] };

export function toRow(track: StoredTrack): TrackRow {
  const { articleId, storyId, site, newsTime, curves, listings } = track;
  const hasReadings = curves.length + listings.length > 0;
  const measurements = hasReadings ? JSON.stringify({ curves, listings }) : null;
  return { articleId, storyId, site, newsTime, endsAt: lifeOf(track).to, measurements };
}

export function fromRow({
  articleId,
  storyId,
  site,
  newsTime,
  measurements,
}: TrackRow): StoredTrack {
  const { curves, listings } = measurements
    ? (JSON.parse(measurements) as Measurements)
    : NO_READINGS;
  return { articleId, storyId, site, newsTime, curves, listings };
}

export function isOfSites(column: MySqlColumn, sites?: readonly string[]): SQL | undefined {
  return sites && isAmong(column, sites);
}

export function loadRows(db: Queries, condition: SQL | undefined): Promise<TrackRow[]> {
  return db.select().from(articleTracks).where(condition);
}

function byNewsTime(a: StoredTrack, b: StoredTrack): number {
  return a.newsTime - b.newsTime || a.articleId - b.articleId;
}

/** Other requests get their turn between two pages, and the next is fetched while one is used. */
export async function* pagesOfTracks(
  db: Queries,
  ids: readonly number[],
): AsyncGenerator<StoredTrack[]> {
  const fetchFrom = (from: number): Promise<TrackRow[]> => {
    const page = ids.slice(from, from + PAGE_SIZE);
    const rows = Promise.resolve(
      page.length > 0 ? loadRows(db, isAmong(articleTracks.articleId, page)) : [],
    );
    // It is never awaited if the caller stops early.
    rows.catch(() => undefined);
    return rows;
  };
  for (let from = 0, next = fetchFrom(0); from < ids.length; from += PAGE_SIZE) {
    const rows = await next;
    next = fetchFrom(from + PAGE_SIZE);
    yield rows.map(fromRow);
  }
}

/** Earliest first. */
export async function tracksOfArticles(
  db: Queries,
  ids: readonly number[],
): Promise<StoredTrack[]> {
  const tracks: StoredTrack[] = [];
  for await (const page of pagesOfTracks(db, ids)) tracks.push(...page);
  return tracks.sort(byNewsTime);
}

/** Each story's earliest first. */
export async function tracksOfStories(
  db: Queries,
  ids: readonly number[],
  sites?: readonly string[],
): Promise<Map<number, StoredTrack[]>> {
  const rows = await loadRows(
    db,
    and(isAmong(articleTracks.storyId, ids), isOfSites(articleTracks.site, sites)),
  );
  return groupBy(rows.map(fromRow).sort(byNewsTime), ({ storyId }) => storyId);
}
