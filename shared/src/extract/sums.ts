import type { Line } from './layout';

/** Sums of a figure over any run of lines, in constant time. */
export class Sums {
  readonly #totals: Float64Array;

  /** `first` is the place of the first of `lines`, by which ranges count. */
  constructor(
    lines: Line[],
    figureOf: (line: Line) => number,
    private readonly first = 0,
  ) {
    this.#totals = new Float64Array(lines.length + 1);
    let total = 0;
    lines.forEach((line, place) => (this.#totals[place + 1] = total += figureOf(line)));
  }

  over({ start, end }: { start: number; end: number }): number {
    return (this.#totals[end - this.first] ?? 0) - (this.#totals[start - this.first] ?? 0);
  }
}
