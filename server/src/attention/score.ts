import type { Figure, Totals } from '@newsvane/shared/api/figures';
import type { PeriodScore } from '@newsvane/shared/api/stories';
import { addTo, sumOf } from '@newsvane/shared/values/collections';
import { round } from './axis';
import { isOfList } from './flows';
import { GainFinder } from './gains';
import type { Norms } from './norms';
import { contains, type Period } from './period';
import { lastTotalOf } from './runs';
import { visitRuns, type Track } from './track';

export const OUTLET_POINTS = 1;
export const FOLLOW_UP_POINTS = 0.25;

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

  addGain(site: string, figure: Figure, gain: number, change: number): void {
    const points = gain * this.norms.weight(site, figure);
    addTo(this.parts, isOfList(figure) ? 'lists' : figure, points);
    if (!isOfList(figure)) addTo(this.growth, figure, change);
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

  let site = '';
  const finder = new GainFinder(period, (figure, gain, change) =>
    sums.addGain(site, figure, gain, change),
  );
  for (const track of tracks) {
    site = track.site;
    visitRuns(track, finder);
  }
  return sums.result();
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
