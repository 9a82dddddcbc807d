import type { TotalFigure } from '@newsvane/shared/api/figures';
import { entryOf, sumOf } from '@newsvane/shared/values/collections';
import { countAt, zeros, type Axis } from './axis';
import { FigureSums } from './figure-sums';
import { figureOfStay, overlapOf, spanOf, type ListFigure, type Stay } from './flows';
import type { Norms } from './norms';
import type { Curve } from './runs';
import { outletPoints, type ScoreSums } from './score';
import { StepSums } from './step-sums';

interface ListSums {
  steps: StepSums;
  /** Within the axis, also beyond now. */
  amount: number | undefined;
}

/** Sums one site's articles along an axis. Norms are applied at the end, once for them all. */
export class SiteSums {
  /** New articles in each step. */
  readonly counts: number[];
  readonly figures = new Map<TotalFigure, FigureSums>();
  readonly lists = new Map<ListFigure, ListSums>();

  constructor(
    readonly site: string,
    private readonly axis: Axis,
  ) {
    this.counts = zeros(axis);
  }

  addArticle(newsTime: number): void {
    countAt(this.counts, this.axis, newsTime);
  }

  addCurve(curve: Curve): void {
    entryOf(this.figures, curve.figure, () => new FigureSums(this.axis)).add(curve);
  }

  addStay(stay: Stay): void {
    const sums = entryOf(this.lists, figureOfStay(stay), () => ({
      steps: new StepSums(this.axis),
      amount: undefined,
    }));
    const span = spanOf(stay);
    sums.steps.addStay(span);
    const within = overlapOf(span, this.axis);
    if (within !== undefined) sums.amount = (sums.amount ?? 0) + within;
  }

  addToScore(score: ScoreSums): void {
    score.addOutlet(sumOf(this.counts, Number));
    for (const [figure, sums] of this.figures) {
      const growth = sums.growth();
      if (growth) score.addGain(this.site, figure, growth.gain, growth.change);
    }
    for (const [figure, { amount }] of this.lists) {
      if (amount !== undefined) score.addGain(this.site, figure, amount, amount);
    }
  }

  addToIndex(index: StepSums, norms: Norms): void {
    let earlier = 0;
    for (const [step, count] of this.counts.entries()) {
      if (count === 0) continue;
      index.measured.add(step, outletPoints(earlier + count) - outletPoints(earlier));
      earlier += count;
    }
    for (const [figure, sums] of this.figures) {
      index.addAll(sums.gains(), norms.weight(this.site, figure));
    }
    for (const [figure, { steps }] of this.lists) {
      index.addAll(steps, norms.weight(this.site, figure));
    }
  }
}
