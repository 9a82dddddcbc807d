import type { Series, TimeAxis } from '@newsvane/shared/api/stories';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { zoneOffset } from '@newsvane/shared/values/zone';
import { ceilTo, contains, floorTo, type Period } from './period';

export const SPARKLINE_STEPS = 36;
export const CHART_STEPS = 180;

const STEP_SIZES = [
  ...[1, 5, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 3, 6, 12].map((hours) => hours * HOUR),
];

/** A period cut into equal steps. The first and the last may reach beyond it. */
export interface Axis extends Period {
  start: number;
  stepMs: number;
  steps: number;
  /** Nothing later has happened yet. */
  now: number;
}

/** The finest axis of about `mostSteps` whose steps begin on the zone's round times. */
export function axisOf(
  { from, to }: Period,
  mostSteps: number,
  timeZone: string,
  now: number = Date.now(),
): Axis {
  const shortest = (to - from) / mostSteps;
  const stepMs = STEP_SIZES.find((size) => size >= shortest) ?? ceilTo(shortest, DAY);
  const offset = zoneOffset(timeZone, from);
  const start = floorTo(from + offset, Math.min(stepMs, DAY)) - offset;
  return { from, to, now, start, stepMs, steps: Math.max(1, Math.ceil((to - start) / stepMs)) };
}

export function toTimeAxis({ start, stepMs, steps }: Axis): TimeAxis {
  return { start: new Date(start).toISOString(), stepMs, steps };
}

export function stepAt(axis: Axis, time: number): number {
  return Math.floor((time - axis.start) / axis.stepMs);
}

export function endOfStep(axis: Axis, step: number): number {
  return axis.start + (step + 1) * axis.stepMs;
}

/** The steps that have some of a period, as the first and the one after the last. */
export function stepsOf(axis: Axis, period: Period): { first: number; end: number } {
  const from = Math.max(period.from, axis.from);
  const to = Math.min(period.to, axis.to);
  const first = stepAt(axis, from);
  return { first, end: from < to ? stepAt(axis, to - 1) + 1 : first };
}

export function unmeasured(axis: Axis): Series {
  return Array<null>(axis.steps).fill(null);
}

export function zeros(axis: Axis): number[] {
  return Array<number>(axis.steps).fill(0);
}

export function addAt(series: Series, step: number, amount: number): void {
  series[step] = (series[step] ?? 0) + amount;
}

/** Counts one in a time's step, if the axis has that time. */
export function countAt(counts: number[], axis: Axis, time: number): void {
  if (!contains(axis, time)) return;
  const step = stepAt(axis, time);
  counts[step] = (counts[step] ?? 0) + 1;
}

export function round(value: number, decimals: number): number {
  const scale = 10 ** decimals;
  // Adding zero turns -0 into 0.
  return Math.round(value * scale) / scale + 0;
}

export function roundSeries(series: Series, decimals: number): Series {
  return series.map((value) => (value === null ? null : round(value, decimals)));
}
