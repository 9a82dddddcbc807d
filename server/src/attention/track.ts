import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import { sortedGroups } from '@newsvane/shared/values/collections';
import type { Article, Reading } from '../articles/tables';

// Readings are kept as columns in order of time, which parse twice as fast as rows.

/** A running total. It begins with zero at publication where that is known. */
export interface Curve {
  figure: TotalFigure;
  times: number[];
  totals: number[];
}

/** One list's sightings of an article. */
export interface Listing {
  list: string;
  times: number[];
  ranks: (number | null)[];
  heats: (number | null)[];
}

export interface Measurements {
  curves: Curve[];
  listings: Listing[];
}

/** All that attention needs to know of one article. */
export interface Track extends Measurements {
  site: string;
  newsTime: number;
}

/** A page may say 42万 of what its counter gave as 427,311, which is no fall. */
function isRoundedDown(total: number, earlier: number): boolean {
  const lost = earlier - total;
  const hides = (unit: number): boolean => total % unit === 0 && lost < unit;
  return lost > 0 && lost < 0.03 * earlier && [1e3, 1e4, 1e7, 1e8].some(hides);
}

function curveOf(figure: TotalFigure, readings: Reading[], publishedAt: Date | null): Curve {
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
  const published = publishedAt?.getTime() ?? Infinity;
  return published < (times[0] ?? -Infinity)
    ? { figure, times: [published, ...times], totals: [0, ...totals] }
    : { figure, times, totals };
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
    curves: curves.filter(({ times }) => times.length > 0),
    listings: sortedGroups(listed, ({ list }) => list).map(([list, sightings]) => ({
      list,
      times: sightings.map(({ observedAt }) => observedAt.getTime()),
      ranks: sightings.map(({ rank }) => rank),
      heats: sightings.map(({ heat }) => heat),
    })),
  };
}

/** The track as it was known at a time. */
export function trackAsOf(track: Track, time: number): Track {
  function known<Value>(times: number[], values: Value[]): Value[] {
    const count = times.findLastIndex((observedAt) => observedAt <= time) + 1;
    return count === values.length ? values : values.slice(0, count);
  }
  const curves = track.curves
    .map(({ figure, times, totals }) => ({
      figure,
      times: known(times, times),
      totals: known(times, totals),
    }))
    // A zero at publication is known only once a reading follows it.
    .filter(({ totals }) => totals.length > 1 || totals[0]);
  const listings = track.listings
    .map(({ list, times, ranks, heats }) => ({
      list,
      times: known(times, times),
      ranks: known(times, ranks),
      heats: known(times, heats),
    }))
    .filter(({ times }) => times.length > 0);
  return { site: track.site, newsTime: track.newsTime, curves, listings };
}

/** The latest distinct times at which any of the articles was published or read, latest first. */
export function latestTimes(tracks: readonly Track[], count: number): number[] {
  let latest: number[] = [];
  const consider = (time: number): void => {
    if (time <= (latest[count - 1] ?? -Infinity) || latest.includes(time)) return;
    latest = [...latest, time].sort((a, b) => b - a).slice(0, count);
  };
  for (const { newsTime, curves, listings } of tracks) {
    consider(newsTime);
    for (const { times } of [...curves, ...listings]) times.slice(-count).forEach(consider);
  }
  return latest;
}
