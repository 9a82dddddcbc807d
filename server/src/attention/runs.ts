import type { TotalFigure } from '@newsvane/shared/api/figures';

/**
 * Readings in order of time, as columns of equal height with the times first. A run is a window on
 * numbers that many articles share, so that a sum over an archive copies nothing.
 */
export interface Run {
  numbers: Float64Array;
  start: number;
  height: number;
  /** How many of the readings count: at least one, and all unless the run was cut short. */
  length: number;
}

/** A running total: times and totals. It begins with zero at publication where that is known. */
export interface Curve extends Run {
  figure: TotalFigure;
}

/** One list's sightings of an article: times, ranks and heats. */
export interface Listing extends Run {
  list: string;
}

export interface RunVisitor {
  addCurve: (curve: Curve) => void;
  addListing: (listing: Listing) => void;
}

export const CURVE_COLUMNS = 2;
export const LISTING_COLUMNS = 3;

const UNKNOWN = -1;

// Every run is made by one of these two, so that the engine knows the shape of what it reads.

export function curveOver(figure: TotalFigure, { numbers, start, height, length }: Run): Curve {
  return { numbers, start, height, length, figure };
}

export function listingOver(list: string, { numbers, start, height, length }: Run): Listing {
  return { numbers, start, height, length, list };
}

export function runOf(times: number[], ...columns: (number | null)[][]): Run {
  const known = columns.map((values) => values.map((value) => value ?? UNKNOWN));
  const numbers = new Float64Array(times.concat(...known));
  return { numbers, start: 0, height: times.length, length: times.length };
}

export function curveFrom(figure: TotalFigure, times: number[], totals: number[]): Curve {
  return curveOver(figure, runOf(times, totals));
}

export function timeOf(run: Run, reading: number): number {
  return run.numbers[run.start + reading] ?? 0;
}

export function totalOf(curve: Curve, reading: number): number {
  return curve.numbers[curve.start + curve.height + reading] ?? 0;
}

export function rankOf({ numbers, start, height }: Listing, reading: number): number | null {
  const rank = numbers[start + height + reading] ?? UNKNOWN;
  return rank === UNKNOWN ? null : rank;
}

export function heatOf({ numbers, start, height }: Listing, reading: number): number | null {
  const heat = numbers[start + 2 * height + reading] ?? UNKNOWN;
  return heat === UNKNOWN ? null : heat;
}

export function lastTimeOf(run: Run): number {
  return timeOf(run, run.length - 1);
}

export function lastTotalOf(curve: Curve): number {
  return totalOf(curve, curve.length - 1);
}

// What follows runs millions of times for a request, so its loops read the numbers themselves.

/** How many of the readings had been taken by a time. */
export function countUntil({ numbers, start, length }: Run, time: number): number {
  let count = length;
  while (count > 0 && (numbers[start + count - 1] ?? 0) > time) count--;
  return count;
}

export function everDips({ numbers, start, height, length }: Curve): boolean {
  for (let at = start + height + 1; at < start + height + length; at++) {
    if ((numbers[at] ?? 0) < (numbers[at - 1] ?? 0)) return true;
  }
  return false;
}

/** A total changes evenly between readings. Outside them it is taken not to change. */
export function totalAt(curve: Curve, time: number): number {
  const next = countUntil(curve, time);
  if (next === 0 || next === curve.length) return totalOf(curve, Math.max(0, next - 1));
  const from = timeOf(curve, next - 1);
  const before = totalOf(curve, next - 1);
  return before + (totalOf(curve, next) - before) * ((time - from) / (timeOf(curve, next) - from));
}

/** All of a run's columns, one after another. */
export function numbersOf(run: Curve | Listing): Float64Array {
  const columns = 'figure' in run ? CURVE_COLUMNS : LISTING_COLUMNS;
  return run.numbers.subarray(run.start, run.start + columns * run.height);
}
