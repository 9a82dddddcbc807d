import type { Series } from '@newsvane/shared/api/stories';
import { stepsOf, type Axis } from './axis';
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
    const { ranks, heats } = this;
    const { rank, heat } = stay;
    const { first, end } = stepsOf(this.axis, stay);
    for (let step = first; step < end; step++) {
      if (rank !== null && rank < (ranks[step] ?? 0)) ranks[step] = rank;
      if (heat !== null && heat > (heats[step] ?? 0)) heats[step] = heat;
    }
  }

  series(): { rank: Series; heat: Series } {
    return { rank: seriesOf(this.ranks), heat: seriesOf(this.heats) };
  }
}
