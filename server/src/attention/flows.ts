import type { Figure } from '@newsvane/shared/api/figures';
import type { Series } from '@newsvane/shared/api/stories';
import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { addAt, eachStep, type Axis } from './axis';
import type { Period } from './period';
import type { Curve, Listing, Track } from './track';

/** A place on a list is taken to last this long, unless the next sighting follows soon. */
export const PLACE_LASTS = HOUR;
const LONGEST_BRIDGED_GAP = 90 * MINUTE;

/** An amount that came about evenly over a period. */
export interface Span extends Period {
  amount: number;
}

/** One way in which an article drew attention. `rank` comes in seconds at the top of a list. */
export interface Flow {
  figure: Figure;
  /** In order of time, and never negative. */
  spans: Span[];
}

export interface Stay extends Period {
  rank: number | null;
  heat: number | null;
}

/** The change from each reading to the next. */
export function changesOf({ times, totals }: Curve): Span[] {
  const spans: Span[] = [];
  for (let index = 1; index < times.length; index++) {
    const amount = (totals[index] ?? 0) - (totals[index - 1] ?? 0);
    spans.push({ from: times[index - 1] ?? 0, to: times[index] ?? 0, amount });
  }
  return spans;
}

/** The highest total so far, so that a counter that dips and recovers gains nothing. */
export function peaksOf(curve: Curve): Curve {
  const { totals } = curve;
  const neverDips = totals.every(
    (total, index) => index === 0 || total >= (totals[index - 1] ?? 0),
  );
  if (neverDips) return curve;
  let peak = -Infinity;
  return { ...curve, totals: totals.map((total) => (peak = Math.max(peak, total))) };
}

/** Between two readings the total is taken to change evenly, and outside them not at all. */
export function totalAt({ times, totals }: Curve, time: number): number {
  let next = 0;
  while (next < times.length && (times[next] ?? 0) <= time) next++;
  if (next === 0 || next === times.length) return totals[Math.max(0, next - 1)] ?? 0;
  const from = times[next - 1] ?? 0;
  const before = totals[next - 1] ?? 0;
  return before + ((totals[next] ?? 0) - before) * ((time - from) / ((times[next] ?? 0) - from));
}

/** The same as `amountWithin` of the curve's changes, without making them. */
export function changeWithin(curve: Curve, period: Period): number | undefined {
  const from = Math.max(period.from, curve.times[0] ?? Infinity);
  const to = Math.min(period.to, curve.times[curve.times.length - 1] ?? -Infinity);
  return from < to ? totalAt(curve, to) - totalAt(curve, from) : undefined;
}

export function staysOf({ times, ranks, heats }: Listing): Stay[] {
  return times.map((from, index) => {
    const next = times[index + 1] ?? Infinity;
    const to = next - from <= LONGEST_BRIDGED_GAP ? next : from + PLACE_LASTS;
    return { from, to, rank: ranks[index] ?? null, heat: heats[index] ?? null };
  });
}

/** What a place is worth beside the first: a half for the fourth, a fifth for the 25th. */
function worthOf(rank: number): number {
  return 1 / Math.sqrt(Math.max(rank, 1));
}

export function isOfList(figure: Figure): figure is 'rank' | 'heat' {
  return figure === 'rank' || figure === 'heat';
}

export function flowsOfList(listing: Listing): Flow[] {
  const ranked: Span[] = [];
  const heated: Span[] = [];
  for (const { from, to, rank, heat } of staysOf(listing)) {
    // A list is in order of heat, so heat counts only where there is no rank.
    if (rank === null) heated.push({ from, to, amount: ((heat ?? 0) * (to - from)) / HOUR });
    else ranked.push({ from, to, amount: (worthOf(rank) * (to - from)) / SECOND });
  }
  return [
    { figure: 'rank', spans: ranked },
    { figure: 'heat', spans: heated },
  ];
}

export function flowsOf({ curves, listings }: Track): Flow[] {
  const flows = curves.map((curve): Flow => ({
    figure: curve.figure,
    spans: changesOf(peaksOf(curve)),
  }));
  for (const listing of listings) flows.push(...flowsOfList(listing));
  return flows.filter(({ spans }) => spans.length > 0);
}

/** From an article's news time to the end of what is known of it. */
export function lifeOf({ newsTime, curves, listings }: Track): Period {
  let to = newsTime + 1;
  for (const { times } of curves) to = Math.max(to, (times.at(-1) ?? newsTime) + 1);
  for (const { times } of listings) to = Math.max(to, (times.at(-1) ?? newsTime) + PLACE_LASTS);
  return { from: newsTime, to };
}

/** The part of a span's amount that falls between two times within it. */
export function shareOf(span: Span, from: number, to: number): number {
  return span.amount * ((to - from) / (span.to - span.from));
}

/** Another period at a span's pace. */
export function continuing(span: Span, from: number, to: number): Span {
  return { from, to, amount: shareOf(span, from, to) };
}

/** How much came about within a period, or nothing when none of it was measured. */
export function amountWithin(spans: readonly Span[], period: Period): number | undefined {
  let amount: number | undefined;
  for (const span of spans) {
    const from = Math.max(span.from, period.from);
    const to = Math.min(span.to, period.to);
    if (from < to) amount = (amount ?? 0) + shareOf(span, from, to);
  }
  return amount;
}

/** Adds the spans' amounts, times `weight`, to the steps in which they came about. */
export function spread(spans: readonly Span[], axis: Axis, into: Series, weight: number = 1): void {
  for (const span of spans) {
    eachStep(axis, span, (step, from, to) => addAt(into, step, weight * shareOf(span, from, to)));
  }
}
