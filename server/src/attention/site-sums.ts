import { sumOf } from '@newsvane/shared/values/collections';
import { countAt, zeros, type Axis } from './axis';
import { FigureSums } from './figure-sums';
import { overlapOf, type Span } from './flows';
import type { Norms } from './norms';
import type { Curve } from './runs';
import { outletPoints, type ScoreSums } from './score';
import type { ListFigure, Stay } from './stay';
import { StepSums } from './step-sums';
import type { Track } from './track';

class ListSums {
  readonly steps: StepSums;
  /** Within the axis, also beyond now. */
  amount = 0;
  isMeasured = false;

  constructor(
    readonly figure: ListFigure,
    private readonly axis: Axis,
  ) {
    this.steps = new StepSums(axis);
  }

  add(span: Span): void {
    const within = overlapOf(span, this.axis);
    if (within === undefined) return;
    this.steps.addStay(span);
    this.amount += within;
    this.isMeasured = true;
  }
}

/** Sums one site's articles along an axis. Norms are applied at the end, once for them all. */
export class SiteSums {
  /** New articles in each step. */
  readonly counts: number[];
  readonly figures: FigureSums[] = [];
  readonly lists: ListSums[] = [];
  /** Whether an article was ever on one of its lists. */
  isListed = false;

  constructor(
    readonly site: string,
    private readonly axis: Axis,
  ) {
    this.counts = zeros(axis);
  }

  addArticle({ newsTime }: Track): void {
    countAt(this.counts, this.axis, newsTime);
  }

  addCurve(curve: Curve): void {
    // They are so few that a search is quicker than a map.
    let sums = this.figures.find(({ figure }) => figure === curve.figure);
    if (!sums) this.figures.push((sums = new FigureSums(curve.figure, this.axis)));
    sums.add(curve);
  }

  addStay(stay: Stay): void {
    let sums = this.lists.find(({ figure }) => figure === stay.figure);
    if (!sums) this.lists.push((sums = new ListSums(stay.figure, this.axis)));
    sums.add(stay);
  }

  addToScore(score: ScoreSums): void {
    score.addOutlet(sumOf(this.counts, Number));
    for (const sums of this.figures) {
      const growth = sums.growth();
      if (growth) score.addGain(this.site, sums.figure, growth.gain, growth.change);
    }
    for (const { figure, amount, isMeasured } of this.lists) {
      if (isMeasured) score.addGain(this.site, figure, amount, amount);
    }
  }

  addToIndex(index: StepSums, norms: Norms): void {
    let earlier = 0;
    for (let step = 0; step < this.counts.length; step++) {
      const count = this.counts[step] ?? 0;
      if (count === 0) continue;
      index.measured.add(step, outletPoints(earlier + count) - outletPoints(earlier));
      earlier += count;
    }
    for (const sums of this.figures) {
      index.addAll(sums.gains(), norms.weight(this.site, sums.figure));
    }
    for (const { figure, steps } of this.lists) {
      index.addAll(steps, norms.weight(this.site, figure));
    }
  }
}
