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

export function timeOf({ numbers, start }: Run, reading: number): number {
  return numbers[start + reading] ?? 0;
}

export function totalOf({ numbers, start, height }: Curve, reading: number): number {
  return numbers[start + height + reading] ?? 0;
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

/** How many of the readings had been taken by a time. */
export function countUntil(run: Run, time: number): number {
  let count = run.length;
  while (count > 0 && timeOf(run, count - 1) > time) count--;
  return count;
}

/** All of a run's columns, one after another. */
export function numbersOf(run: Curve | Listing): Float64Array {
  const columns = 'figure' in run ? CURVE_COLUMNS : LISTING_COLUMNS;
  return run.numbers.subarray(run.start, run.start + columns * run.height);
}
