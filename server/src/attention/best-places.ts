import type { Series } from '@newsvane/shared/api/stories';
import { stepAt, type Axis } from './axis';
import { columnOf, seriesOf } from './columns';
import type { Stay } from './stay';

/** The highest rank and heat that any article had on one list, step by step. */
export class BestPlaces {
  private readonly ranks: number[];
  private readonly heats: number[];

  constructor(private readonly axis: Axis) {
    this.ranks = columnOf(axis.steps, Infinity);
    this.heats = columnOf(axis.steps, -Infinity);
  }

  add(stay: Stay): void {
    const { axis, ranks, heats } = this;
    const { rank, heat } = stay;
    const from = Math.max(stay.from, axis.from);
    const to = Math.min(stay.to, axis.to);
    if (from >= to) return;
    for (let step = stepAt(axis, from), last = stepAt(axis, to - 1); step <= last; step++) {
      if (rank !== null && rank < (ranks[step] ?? 0)) ranks[step] = rank;
      if (heat !== null && heat > (heats[step] ?? 0)) heats[step] = heat;
    }
  }

  series(): { rank: Series; heat: Series } {
    return { rank: seriesOf(this.ranks), heat: seriesOf(this.heats) };
  }
}
