import { isDeepStrictEqual } from 'node:util';
import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import { sortedGroups } from '@newsvane/shared/values/collections';
import type { Article, Reading } from '../articles/tables';
import {
  countUntil,
  curveFrom,
  curveOver,
  lastTimeOf,
  listingOver,
  numbersOf,
  runOf,
  timeOf,
  totalOf,
  type Curve,
  type Listing,
  type Run,
  type RunVisitor,
} from './runs';

/** All that attention needs to know of one article. */
export interface Track {
  site: string;
  newsTime: number;
  curves: Curve[];
  listings: Listing[];
}

export interface StoredTrack extends Track {
  articleId: number;
  storyId: number;
}

/** A page may say 42万 of what its counter gave as 427,311, which is no fall. */
function isRoundedDown(total: number, earlier: number): boolean {
  const lost = earlier - total;
  const hides = (unit: number): boolean => total % unit === 0 && lost < unit;
  return lost > 0 && lost < 0.03 * earlier && [1e3, 1e4, 1e7, 1e8].some(hides);
}

function curveOf(
  figure: TotalFigure,
  readings: Reading[],
  publishedAt: Date | null,
): Curve | undefined {
  const times: number[] = [];
  const totals: number[] = [];
  for (const { observedAt, [figure]: total } of readings) {
    if (total === null) continue;
    const earlier = totals.at(-1) ?? 0;
    if (times.at(-1) === observedAt.getTime()) {
      // Two lists may report the same moment, and the fresher cache shows more.
      totals[totals.length - 1] = Math.max(earlier, total);
    } else if (!isRoundedDown(total, earlier)) {
      times.push(observedAt.getTime());
      totals.push(total);
    }
  }
  const [first] = times;
  if (first === undefined) return undefined;
  const published = publishedAt?.getTime() ?? Infinity;
  return published < first
    ? curveFrom(figure, [published, ...times], [0, ...totals])
    : curveFrom(figure, times, totals);
}

/** The order of `readings` makes no difference. */
export function trackOf(
  article: Pick<Article, 'site' | 'publishedAt' | 'newsTime'>,
  readings: readonly Reading[],
): Track {
  const inOrder = readings.toSorted((a, b) => a.observedAt.getTime() - b.observedAt.getTime());
  const curves = TOTAL_FIGURES.map((figure) => curveOf(figure, inOrder, article.publishedAt));
  const listed = inOrder.filter(({ rank, heat }) => rank !== null || heat !== null);
  return {
    site: article.site,
    newsTime: article.newsTime.getTime(),
    curves: curves.filter((curve) => curve !== undefined),
    listings: sortedGroups(listed, ({ list }) => list).map(([list, sightings]) =>
      listingOver(
        list,
        runOf(
          sightings.map(({ observedAt }) => observedAt.getTime()),
          sightings.map(({ rank }) => rank),
          sightings.map(({ heat }) => heat),
        ),
      ),
    ),
  };
}

/** The track as it was known at a time. */
export function trackAsOf(track: Track, time: number): Track {
  if (!hasReadings(track)) return track;
  const goesOn = (run: Run): boolean => lastTimeOf(run) > time;
  function cutShort<Kind extends Run>(copy: Kind): Kind {
    copy.length = countUntil(copy, time);
    return copy;
  }
  const curves = track.curves.map((run) =>
    goesOn(run) ? cutShort(curveOver(run.figure, run)) : run,
  );
  const listings = track.listings.map((run) =>
    goesOn(run) ? cutShort(listingOver(run.list, run)) : run,
  );
  // A zero at publication is known only once a reading follows it.
  const isKnown = (curve: Curve): boolean => curve.length > (totalOf(curve, 0) === 0 ? 1 : 0);
  return {
    site: track.site,
    newsTime: track.newsTime,
    curves: curves.filter(isKnown),
    listings: listings.filter(({ length }) => length > 0),
  };
}

export function visitRuns({ curves, listings }: Track, visitor: RunVisitor): void {
  for (const curve of curves) visitor.addCurve(curve);
  for (const listing of listings) visitor.addListing(listing);
}

export function hasReadings({ curves, listings }: Track): boolean {
  return curves.length + listings.length > 0;
}

export function haveSameReadings(one: Track, other: Track): boolean {
  const contentOf = ({ curves, listings }: Track): unknown[] => [
    curves.map((curve) => [curve.figure, numbersOf(curve)]),
    listings.map((listing) => [listing.list, numbersOf(listing)]),
  ];
  return isDeepStrictEqual(contentOf(one), contentOf(other));
}

/** The latest distinct times at which any of the articles was published or read, latest first. */
export function latestTimes(tracks: readonly Track[], count: number): number[] {
  let latest: number[] = [];
  const consider = (time: number): void => {
    if (time <= (latest[count - 1] ?? -Infinity) || latest.includes(time)) return;
    latest = [...latest, time].sort((a, b) => b - a).slice(0, count);
  };
  const considerLatest = (run: Run): void => {
    for (let reading = run.length - 1; reading >= Math.max(0, run.length - count); reading--) {
      consider(timeOf(run, reading));
    }
  };
  // Backwards, since tracks mostly come earliest first.
  for (const { newsTime, curves, listings } of tracks.toReversed()) {
    consider(newsTime);
    curves.forEach(considerLatest);
    listings.forEach(considerLatest);
  }
  return latest;
}
