import type { TimeAxis } from '@newsvane/shared/api/stories';
import { stepStart } from '@newsvane/shared/ui/chart/axis';
import type { Trend } from '@newsvane/shared/ui/chart/config';

/** In milliseconds, with `to` excluded. */
export interface Span {
  from: number;
  to: number;
}

export function spanOf(axis: TimeAxis): Span {
  return { from: stepStart(axis, 0), to: stepStart(axis, axis.steps) };
}

export function spanRequest({ from, to }: Span): { from: string; to: string } {
  return { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
}

export function enclose(spans: Span[]): Span {
  return {
    from: Math.min(...spans.map(({ from }) => from)),
    to: Math.max(...spans.map(({ to }) => to)),
  };
}

export function overlap(a: Span, b: Span): Span | undefined {
  const [from, to] = [Math.max(a.from, b.from), Math.min(a.to, b.to)];
  return from < to ? { from, to } : undefined;
}

export function middleHalf({ from, to }: Span): Span {
  const quarter = Math.round((to - from) / 4);
  return { from: from + quarter, to: to - quarter };
}

/** Moves a span by half its length, as far as the bounds allow. */
export function pan({ from, to }: Span, direction: 1 | -1, bounds: Span): Span {
  const wanted = Math.round((direction * (to - from)) / 2);
  const shift = Math.min(Math.max(wanted, bounds.from - from), bounds.to - to);
  return { from: from + shift, to: to + shift };
}

/** The steps that overlap the span. */
export function cropTrend(trend: Trend, span: Span): Trend {
  const { axis } = trend;
  const stepAt = (time: number): number =>
    Math.min(Math.max((time - stepStart(axis, 0)) / axis.stepMs, 0), axis.steps);
  const [first, end] = [Math.floor(stepAt(span.from)), Math.ceil(stepAt(span.to))];
  return {
    ...trend,
    axis: { ...axis, start: new Date(stepStart(axis, first)).toISOString(), steps: end - first },
    series: trend.series.map((line) => ({ ...line, values: line.values.slice(first, end) })),
  };
}
