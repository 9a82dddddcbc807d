import { HOUR } from '@newsvane/shared/values/time';
import { lastTimeOf, rankOf } from '../../attention/runs';
import { summariseStories } from '../../attention/summaries';
import type { Track } from '../../attention/track';
import { tracksOfStories } from '../../attention/track-store';
import type { Queries } from '../../db/pool';
import type { Place, Standing } from './levels';

/** A list that showed a story this recently may be taken to show it still. */
const LISTED_FOR = 3 * HOUR;

function bestPlace(tracks: readonly Track[], since: number): Place | undefined {
  const places = tracks
    .flatMap(({ listings }) => listings)
    .filter((listing) => lastTimeOf(listing) >= since)
    .map((listing) => ({ list: listing.list, rank: rankOf(listing, listing.length - 1) }));
  return places.toSorted((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE))[0];
}

export async function loadStandings(db: Queries, ids: number[]): Promise<Map<number, Standing>> {
  const summaries = await summariseStories(db, ids);
  const tracks = await tracksOfStories(db, ids);
  const since = Date.now() - LISTED_FOR;
  return new Map(
    summaries.map((story) => [
      story.id,
      { ...story, place: bestPlace(tracks.get(story.id) ?? [], since) },
    ]),
  );
}
