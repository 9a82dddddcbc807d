import type { Figure } from '@newsvane/shared/api/figures';
import type { Series } from '@newsvane/shared/api/stories';
import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { addAt, eachStep, type Axis } from './axis';
import { sumOf } from './collections';
import { enclose, type Period } from './period';
import type { Curve, Place, Track } from './track';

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
export function changesOf(curve: Curve): Span[] {
  const spans: Span[] = [];
  let earlier: Curve[number] | undefined;
  for (const later of curve) {
    if (earlier) spans.push({ from: earlier[0], to: later[0], amount: later[1] - earlier[1] });
    earlier = later;
  }
  return spans;
}

/** Growth beyond the highest total so far: a counter that dips and recovers gains nothing. */
function gainsOf(curve: Curve): Span[] {
  const spans = changesOf(curve);
  let shortfall = 0;
  for (const span of spans) {
    const gain = span.amount - shortfall;
    shortfall = Math.max(0, -gain);
    span.amount = Math.max(0, gain);
  }
  return spans;
}

export function staysOf(places: readonly Place[]): Stay[] {
  return places.map(([from, rank, heat], index) => {
    const next = places[index + 1]?.[0] ?? Infinity;
    return { from, to: next - from <= LONGEST_BRIDGED_GAP ? next : from + PLACE_LASTS, rank, heat };
  });
}

/** What a place is worth beside the first: a half for the fourth, a fifth for the 25th. */
function worthOf(rank: number): number {
  return 1 / Math.sqrt(Math.max(rank, 1));
}

export function isOfList(figure: Figure): figure is 'rank' | 'heat' {
  return figure === 'rank' || figure === 'heat';
}

function flowsOfList(places: readonly Place[]): Flow[] {
  const ranked: Span[] = [];
  const heated: Span[] = [];
  for (const { from, to, rank, heat } of staysOf(places)) {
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
  return [
    ...curves.map(({ figure, curve }): Flow => ({ figure, spans: gainsOf(curve) })),
    ...listings.flatMap(({ places }) => flowsOfList(places)),
  ].filter(({ spans }) => spans.length > 0);
}

/** From an article's news time to the end of what is known of it. */
export function lifeOf({ newsTime, curves, listings }: Track): Period {
  const ends = [
    ...curves.map(({ curve }) => (curve.at(-1)?.[0] ?? newsTime) + 1),
    ...listings.map(({ places }) => (places.at(-1)?.[0] ?? newsTime) + PLACE_LASTS),
  ];
  return enclose([newsTime + 1, ...ends].map((to) => ({ from: newsTime, to })));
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
  const clip = (span: Span): [number, number] => [
    Math.max(span.from, period.from),
    Math.min(span.to, period.to),
  ];
  const within = spans.filter(({ from, to }) => from < period.to && to > period.from);
  return within.length > 0 ? sumOf(within, (span) => shareOf(span, ...clip(span))) : undefined;
}

/** Adds the spans' amounts, times `weight`, to the steps in which they came about. */
export function spread(spans: readonly Span[], axis: Axis, into: Series, weight: number = 1): void {
  for (const span of spans) {
    eachStep(axis, span, (step, from, to) => addAt(into, step, weight * shareOf(span, from, to)));
  }
}
