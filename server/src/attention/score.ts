import type { Totals } from '@newsvane/shared/api/figures';
import type { PeriodScore, Series } from '@newsvane/shared/api/stories';
import { addAt, round, roundSeries, stepAt, unmeasured, type Axis } from './axis';
import { addTo, sumOf } from './collections';
import { amountWithin, changesOf, flowsOf, isOfList, spread } from './flows';
import type { Norms } from './norms';
import { contains, type Period } from './period';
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

  for (const track of tracks) {
    for (const { figure, spans } of flowsOf(track)) {
      const amount = amountWithin(spans, period);
      const part = isOfList(figure) ? 'lists' : figure;
      if (amount !== undefined) addTo(parts, part, amount * norms.weight(track.site, figure));
    }
    for (const { figure, curve } of track.curves) {
      const change = amountWithin(changesOf(curve), period);
      if (change !== undefined) addTo(growth, figure, change);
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

/** The index of `scoreOf`, step by step. */
export function indexSeries(tracks: readonly Track[], axis: Axis, norms: Norms): Series {
  const series = unmeasured(axis);
  let hasFlows = false;
  for (const track of tracks) {
    for (const { figure, spans } of flowsOf(track)) {
      spread(spans, axis, series, norms.weight(track.site, figure));
      hasFlows = true;
    }
  }
  // Where the index is a count of articles alone, a step without one is known to be zero.
  if (!hasFlows && tracks.length > 0) series.fill(0);
  for (const { time, points } of arrivalsOf(tracks, axis)) {
    addAt(series, stepAt(axis, time), points);
  }
  return roundSeries(series, 4);
}

/** The sum of each article's latest value, and how many articles each sum covers. */
export function totalsOf(tracks: readonly Track[]): { totals: Totals; coverage: Totals } {
  const totals: Totals = {};
  const coverage: Totals = {};
  for (const { figure, curve } of tracks.flatMap(({ curves }) => curves)) {
    addTo(totals, figure, curve.at(-1)?.[1] ?? 0);
    addTo(coverage, figure, 1);
  }
  return { totals, coverage };
}
