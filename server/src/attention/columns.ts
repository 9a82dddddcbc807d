import type { Series } from '@newsvane/shared/api/stories';

/**
 * An array for sums. A typed one is slow to make, and `Array(length)` has holes, which turn every
 * fraction that is read from it into garbage.
 */
export function columnOf(length: number, value: number): number[] {
  const column = [0.5];
  for (let index = 0; index < length; index++) column[index] = value;
  return column;
}

/** A column that was filled with an infinity is unmeasured where that still stands. */
export function seriesOf(column: readonly number[]): Series {
  return column.map((value) => (Number.isFinite(value) ? value : null));
}
