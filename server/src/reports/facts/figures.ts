import type { Totals } from '@newsvane/shared/api/figures';
import { addTo } from '@newsvane/shared/values/collections';
import { amountWithin, changesOf } from '../../attention/flows';
import { staysOf } from '../../attention/stay';
import type { Period } from '../../attention/period';
import type { StoredTrack } from '../../attention/track';

export interface Sums {
  totals: Totals;
  /** For each figure, how many articles its sum covers. */
  coverage: Totals;
}

export function growthOf(tracks: readonly StoredTrack[], period: Period): Sums {
  const sums: Sums = { totals: {}, coverage: {} };
  for (const curve of tracks.flatMap(({ curves }) => curves)) {
    const change = amountWithin(changesOf(curve), period);
    if (change === undefined) continue;
    addTo(sums.totals, curve.figure, Math.round(change));
    addTo(sums.coverage, curve.figure, 1);
  }
  return sums;
}

export interface Place {
  articleId: number;
  list: string;
  rank: number | null;
  time: number;
}

/** Each sighting on a hot list within a period, earliest first. */
export function placesOf(tracks: readonly StoredTrack[], period: Period): Place[] {
  return tracks
    .flatMap(({ articleId, listings }) =>
      listings.flatMap((listing) =>
        staysOf(listing)
          .filter(({ from, to }) => from < period.to && to > period.from)
          .map(({ from, rank }) => ({ articleId, list: listing.list, rank, time: from })),
      ),
    )
    .sort((a, b) => a.time - b.time);
}

/** The first of the highest. */
export function bestPlace(places: readonly Place[]): Place | undefined {
  return places.reduce<Place | undefined>(
    (best, place) => (!best || (place.rank ?? Infinity) < (best.rank ?? Infinity) ? place : best),
    undefined,
  );
}
