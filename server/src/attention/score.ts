import type { Totals } from '@newsvane/shared/api/figures';
import type { PeriodScore, Series } from '@newsvane/shared/api/stories';
import { addTo, sumOf } from '@newsvane/shared/values/collections';
import { addAt, round, roundSeries, stepAt, type Axis } from './axis';
import { amountWithin, changeWithin, flowsOf, flowsOfList, isOfList, peaksOf } from './flows';
import type { Norms } from './norms';
import { contains, type Period } from './period';
import { StepSums } from './step-sums';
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

/** The points for publishing: each outlet's first article in the period counts most. */
export function arrivalsOf(
  tracks: readonly Track[],
  period: Period,
): { time: number; points: number }[] {
  const outlets = new Set<string>();
  return tracks
    .filter(({ newsTime }) => contains(period, newsTime))
    .sort((a, b) => a.newsTime - b.newsTime)
    .map(({ site, newsTime }) => {
      const points = outlets.has(site) ? FOLLOW_UP_POINTS : OUTLET_POINTS;
      outlets.add(site);
      return { time: newsTime, points };
    });
}

/** Nothing when none of the articles was published or measured in the period. */
export function scoreOf(tracks: readonly Track[], period: Period, norms: Norms): Score | undefined {
  const arrivals = arrivalsOf(tracks, period);
  const parts: Score['parts'] = {};
  const growth: Totals = {};
  if (arrivals.length > 0) parts.outlets = sumOf(arrivals, ({ points }) => points);

  for (const { site, curves, listings } of tracks) {
    for (const curve of curves) {
      const change = changeWithin(curve, period);
      if (change === undefined) continue;
      const gain = changeWithin(peaksOf(curve), period) ?? 0;
      addTo(growth, curve.figure, change);
      addTo(parts, curve.figure, gain * norms.weight(site, curve.figure));
    }
    for (const listing of listings) {
      for (const { figure, spans } of flowsOfList(listing)) {
        const amount = amountWithin(spans, period);
        if (amount !== undefined) addTo(parts, 'lists', amount * norms.weight(site, figure));
      }
    }
  }
  const points = Object.values(parts);
  if (points.length === 0) return undefined;
  const outlets = arrivals.filter((arrival) => arrival.points === OUTLET_POINTS).length;
  return { index: sumOf(points, Number), parts, growth, articles: arrivals.length, outlets };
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

/** For each site, the steps of an axis in which its lists were being read. */
export type ListedSteps = ReadonlyMap<string, readonly number[]>;

/** The index of `scoreOf`, step by step. */
export function indexSeries(
  tracks: readonly Track[],
  axis: Axis,
  norms: Norms,
  listed: ListedSteps,
): Series {
  const sums = new StepSums(axis);
  const listSites = new Set<string>();
  let hasFlows = false;
  for (const track of tracks) {
    for (const { figure, spans } of flowsOf(track)) {
      sums.add(spans, isOfList(figure) ? 'list' : 'counter', norms.weight(track.site, figure));
      if (isOfList(figure)) listSites.add(track.site);
      hasFlows = true;
    }
  }
  for (const { time, points } of arrivalsOf(tracks, axis)) {
    addAt(sums.measured, stepAt(axis, time), points);
  }
  // Zero is a measurement too: of a list that the story was not on, or of a count of articles.
  const known = hasFlows
    ? [...listSites].flatMap((site) => listed.get(site) ?? [])
    : sums.measured.keys();
  for (const step of known) {
    if (tracks.length > 0 && step <= stepAt(axis, axis.now)) addAt(sums.measured, step, 0);
  }
  return roundSeries(sums.finished(), 4);
}

/** The sum of each article's latest value, and how many articles each sum covers. */
export function totalsOf(tracks: readonly Track[]): { totals: Totals; coverage: Totals } {
  const totals: Totals = {};
  const coverage: Totals = {};
  for (const { curves } of tracks) {
    for (const curve of curves) {
      addTo(totals, curve.figure, curve.totals.at(-1) ?? 0);
      addTo(coverage, curve.figure, 1);
    }
  }
  return { totals, coverage };
}
