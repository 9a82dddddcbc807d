import type { TotalFigure, Totals } from '@newsvane/shared/api/figures';
import type { PeriodScore } from '@newsvane/shared/api/stories';
import { addTo, sumOf } from '@newsvane/shared/values/collections';
import { round } from './axis';
import {
  changeWithin,
  figureOfStay,
  overlapOf,
  peaksOf,
  spanOf,
  stayOf,
  type ListFigure,
} from './flows';
import type { Norms } from './norms';
import { contains, type Period } from './period';
import { lastTotalOf, totalOf } from './runs';
import type { Track } from './track';

const OUTLET_POINTS = 1;
const FOLLOW_UP_POINTS = 0.25;

/** What a set of articles gained within a period. */
export interface Score {
  index: number;
  parts: PeriodScore['indexParts'];
  growth: Totals;
  articles: number;
  outlets: number;
}

/** The points for one outlet's articles in a period: the first counts most. */
export function outletPoints(articles: number): number {
  return articles > 0 ? OUTLET_POINTS + (articles - 1) * FOLLOW_UP_POINTS : 0;
}

/** The points that each article adds by being published in a period, earliest first. */
export function arrivalsOf(
  tracks: readonly Track[],
  period: Period,
): { time: number; points: number }[] {
  const counts = new Map<string, number>();
  return tracks
    .filter(({ newsTime }) => contains(period, newsTime))
    .sort((a, b) => a.newsTime - b.newsTime)
    .map(({ site, newsTime }) => {
      const earlier = counts.get(site) ?? 0;
      counts.set(site, earlier + 1);
      return { time: newsTime, points: outletPoints(earlier + 1) - outletPoints(earlier) };
    });
}

/** Turns what was published and measured in a period into a score. */
export class ScoreSums {
  private readonly parts: Score['parts'] = {};
  private readonly growth: Totals = {};
  private articles = 0;
  private outlets = 0;

  constructor(private readonly norms: Norms) {}

  addOutlet(articles: number): void {
    if (articles === 0) return;
    addTo(this.parts, 'outlets', outletPoints(articles));
    this.articles += articles;
    this.outlets++;
  }

  /** `gain` is the change in the highest count so far. */
  addGrowth(site: string, figure: TotalFigure, change: number, gain: number): void {
    addTo(this.growth, figure, change);
    addTo(this.parts, figure, gain * this.norms.weight(site, figure));
  }

  addListed(site: string, figure: ListFigure, amount: number): void {
    addTo(this.parts, 'lists', amount * this.norms.weight(site, figure));
  }

  /** Nothing when nothing was added. */
  result(): Score | undefined {
    const { parts, growth, articles, outlets } = this;
    const points = Object.values(parts);
    if (points.length === 0) return undefined;
    return { index: sumOf(points, Number), parts, growth, articles, outlets };
  }
}

/** Nothing when none of the articles was published or measured in the period. */
export function scoreOf(tracks: readonly Track[], period: Period, norms: Norms): Score | undefined {
  const sums = new ScoreSums(norms);
  const counts = new Map<string, number>();
  for (const { site, newsTime } of tracks) {
    if (contains(period, newsTime)) counts.set(site, (counts.get(site) ?? 0) + 1);
  }
  for (const count of counts.values()) sums.addOutlet(count);

  for (const { site, curves, listings } of tracks) {
    for (const curve of curves) {
      const change = changeWithin(curve, period);
      if (change === undefined) continue;
      sums.addGrowth(site, curve.figure, change, changeWithin(peaksOf(curve), period) ?? 0);
    }
    for (const listing of listings) {
      for (let sighting = 0; sighting < listing.length; sighting++) {
        const stay = stayOf(listing, sighting);
        const amount = overlapOf(spanOf(stay), period);
        if (amount !== undefined) sums.addListed(site, figureOfStay(stay), amount);
      }
    }
  }
  return sums.result();
}

/** The index of one article over its whole life, without the parts that `scoreOf` keeps. */
export function lifeIndexOf({ site, curves, listings }: Track, norms: Norms): number {
  let index = outletPoints(1);
  for (const curve of curves) {
    index += (lastTotalOf(peaksOf(curve)) - totalOf(curve, 0)) * norms.weight(site, curve.figure);
  }
  for (const listing of listings) {
    for (let sighting = 0; sighting < listing.length; sighting++) {
      const stay = stayOf(listing, sighting);
      index += spanOf(stay).amount * norms.weight(site, figureOfStay(stay));
    }
  }
  return index;
}

function roundAll<Key extends string>(
  values: Partial<Record<Key, number>>,
  decimals: number,
): Partial<Record<Key, number>> {
  const entries = Object.entries<number | undefined>(values);
  return Object.fromEntries(
    entries.map(([key, value = 0]) => [key, round(value, decimals)]),
  ) as Partial<Record<Key, number>>;
}

export function toPeriodScore(score: Score | undefined): PeriodScore {
  const { index = 0, parts = {}, growth = {} } = score ?? {};
  return { index: round(index, 2), indexParts: roundAll(parts, 2), growth: roundAll(growth, 0) };
}

/** The sum of each article's latest value, and how many articles each sum covers. */
export function totalsOf(tracks: readonly Track[]): { totals: Totals; coverage: Totals } {
  const totals: Totals = {};
  const coverage: Totals = {};
  for (const { curves } of tracks) {
    for (const curve of curves) {
      addTo(totals, curve.figure, lastTotalOf(curve));
      addTo(coverage, curve.figure, 1);
    }
  }
  return { totals, coverage };
}
