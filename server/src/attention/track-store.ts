import { and, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { groupBy } from './collections';
import { lifeOf } from './flows';
import { articleTracks } from './tables';
import type { Measurements, Track } from './track';

export type TrackRow = typeof articleTracks.$inferSelect;

export interface StoredTrack extends Track {
  articleId: number;
  storyId: number;
}

export const NO_STORY = 0;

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

/** Earliest first. */
async function loadTracks(db: Queries, condition: SQL | undefined): Promise<StoredTrack[]> {
  const rows = await loadRows(db, condition);
  return rows.map(fromRow).sort((a, b) => a.newsTime - b.newsTime || a.articleId - b.articleId);
}

export function tracksOfArticles(db: Queries, ids: readonly number[]): Promise<StoredTrack[]> {
  return loadTracks(db, isAmong(articleTracks.articleId, ids));
}

export async function tracksOfStories(
  db: Queries,
  ids: readonly number[],
  sites?: readonly string[],
): Promise<Map<number, StoredTrack[]>> {
  const tracks = await loadTracks(
    db,
    and(isAmong(articleTracks.storyId, ids), isOfSites(articleTracks.site, sites)),
  );
  return groupBy(tracks, ({ storyId }) => storyId);
}
