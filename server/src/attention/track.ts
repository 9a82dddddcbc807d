import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { Article, Reading } from '../articles/tables';
import { groupBy } from './collections';

/** A running total, in order of time. It begins with zero at publication where that is known. */
export type Curve = [time: number, total: number][];

export type Place = [time: number, rank: number | null, heat: number | null];

export interface Measurements {
  curves: { figure: TotalFigure; curve: Curve }[];
  /** Each list's sightings of the article, in order of time. */
  listings: { list: string; places: Place[] }[];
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
  const curve: Curve = [];
  for (const { observedAt, [figure]: total } of readings) {
    if (total === null) continue;
    const last = curve.at(-1);
    // Two lists may report the same moment, and the fresher cache shows more.
    if (last?.[0] === observedAt.getTime()) last[1] = Math.max(last[1], total);
    else if (!isRoundedDown(total, last?.[1] ?? 0)) curve.push([observedAt.getTime(), total]);
  }
  const [first] = curve;
  const published = publishedAt?.getTime() ?? Infinity;
  return first && published < first[0] ? [[published, 0], ...curve] : curve;
}

/** The order of `readings` makes no difference. */
export function trackOf(
  article: Pick<Article, 'site' | 'publishedAt' | 'newsTime'>,
  readings: readonly Reading[],
): Track {
  const inOrder = readings.toSorted((a, b) => a.observedAt.getTime() - b.observedAt.getTime());
  const curves = TOTAL_FIGURES.map((figure) => ({
    figure,
    curve: curveOf(figure, inOrder, article.publishedAt),
  })).filter(({ curve }) => curve.length > 0);

  const listed = inOrder.filter(({ rank, heat }) => rank !== null || heat !== null);
  const listings = [...groupBy(listed, ({ list }) => list)]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([list, sightings]) => ({
      list,
      places: sightings.map((seen): Place => [seen.observedAt.getTime(), seen.rank, seen.heat]),
    }));
  return { site: article.site, newsTime: article.newsTime.getTime(), curves, listings };
}

/** The track as it was known at a time. */
export function trackAsOf(track: Track, time: number): Track {
  const isKnown = ([observedAt]: [number, ...unknown[]]): boolean => observedAt <= time;
  const curves = track.curves
    .map(({ figure, curve }) => ({ figure, curve: curve.filter(isKnown) }))
    // A zero at publication is known only once a reading follows it.
    .filter(({ curve }) => curve.length > 1 || curve[0]?.[1]);
  const listings = track.listings
    .map(({ list, places }) => ({ list, places: places.filter(isKnown) }))
    .filter(({ places }) => places.length > 0);
  return { ...track, curves, listings };
}

/** Its news time, and the time of each reading. */
export function timesOf({ newsTime, curves, listings }: Track): number[] {
  const times = [newsTime];
  for (const { curve } of curves) for (const [time] of curve) times.push(time);
  for (const { places } of listings) for (const [time] of places) times.push(time);
  return times;
}
