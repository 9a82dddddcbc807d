import { isDeepStrictEqual } from 'node:util';
import { incoming, insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { ceilingsOf } from './ceilings';
import { lifeOf } from './flows';
import { enclose } from './period';
import { loadNorms } from './site-hour-store';
import { storyCeilings, type StoryCeiling } from './tables';
import { hasReadings, type StoredTrack, type Track } from './track';
import { NO_STORY, tracksOfStories } from './track-store';

/** Most stories are one article with no readings. `findLoneStories` finds those without ceilings. */
function needsCeilings(tracks: readonly Track[]): boolean {
  return tracks.length > 1 || tracks.some(hasReadings);
}

/** For the stories that these tracks are in, or were. */
export async function updateCeilings(tx: Queries, changed: readonly StoredTrack[]): Promise<void> {
  const storyIds = [...new Set(changed.map(({ storyId }) => storyId))].filter(
    (id) => id !== NO_STORY,
  );
  if (storyIds.length === 0) return;
  const norms = await loadNorms(tx, enclose(changed.map(lifeOf)).to);
  const rows = [...(await tracksOfStories(tx, storyIds))]
    .filter(([, tracks]) => needsCeilings(tracks))
    .flatMap(([storyId, tracks]) => ceilingsOf(storyId, tracks, norms));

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
