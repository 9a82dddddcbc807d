import type { Figure } from '@newsvane/shared/api/figures';
import type { Period } from './period';
import { curveFrom, everDips, lastTimeOf, timeOf, totalOf, type Curve, type Listing } from './runs';
import { PLACE_LASTS, staysOf, type ListFigure } from './stay';
import type { Track } from './track';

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

/** The change from each reading to the next. */
export function changesOf(curve: Curve): Span[] {
  const spans: Span[] = [];
  for (let next = 1; next < curve.length; next++) {
    const amount = totalOf(curve, next) - totalOf(curve, next - 1);
    spans.push({ from: timeOf(curve, next - 1), to: timeOf(curve, next), amount });
  }
  return spans;
}

/** The highest total so far, so that a counter that dips and recovers gains nothing. */
export function peaksOf(curve: Curve): Curve {
  if (!everDips(curve)) return curve;
  const times: number[] = [];
  const peaks: number[] = [];
  for (let reading = 0; reading < curve.length; reading++) {
    times.push(timeOf(curve, reading));
    peaks.push(Math.max(peaks.at(-1) ?? 0, totalOf(curve, reading)));
  }
  return curveFrom(curve.figure, times, peaks);
}

export function isOfList(figure: Figure): figure is ListFigure {
  return figure === 'rank' || figure === 'heat';
}

function flowsOfList(listing: Listing): Flow[] {
  const spans: Record<ListFigure, Span[]> = { rank: [], heat: [] };
  for (const { figure, from, to, amount } of staysOf(listing)) {
    spans[figure].push({ from, to, amount });
  }
  return [
    { figure: 'rank', spans: spans.rank },
    { figure: 'heat', spans: spans.heat },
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
  for (const curve of curves) to = Math.max(to, lastTimeOf(curve) + 1);
  for (const listing of listings) to = Math.max(to, lastTimeOf(listing) + PLACE_LASTS);
  return { from: newsTime, to };
}

/** The part of a span's amount that falls between two times within it. */
export function shareOf(span: Span, from: number, to: number): number {
  return span.amount * ((to - from) / (span.to - span.from));
}

/** The part of a span's amount that falls within a period, if any of the span does. */
export function overlapOf(span: Span, period: Period): number | undefined {
  const from = Math.max(span.from, period.from);
  const to = Math.min(span.to, period.to);
  return from < to ? shareOf(span, from, to) : undefined;
}

/** How much came about within a period, or nothing when none of it was measured. */
export function amountWithin(spans: readonly Span[], period: Period): number | undefined {
  let amount: number | undefined;
  for (const span of spans) {
    const within = overlapOf(span, period);
    if (within !== undefined) amount = (amount ?? 0) + within;
  }
  return amount;
}
