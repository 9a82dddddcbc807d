import type { TotalFigure } from '@newsvane/shared/api/figures';
import { entryOf, sumOf } from '@newsvane/shared/values/collections';
import { countAt, zeros, type Axis } from './axis';
import { BestPlaces } from './best-places';
import { FigureSums } from './figure-sums';
import { overlapOf, type Span } from './flows';
import type { Norms } from './norms';
import { lastTimeOf, type Curve, type Listing, type RunVisitor } from './runs';
import { outletPoints, type ScoreSums } from './score';
import { PLACE_LASTS, Stay, type ListFigure } from './stay';
import { StepSums } from './step-sums';

const stay = new Stay();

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
export class SiteSums implements RunVisitor {
  /** New articles in each step. */
  readonly counts: number[];
  readonly figures: FigureSums[] = [];
  private readonly lists: Partial<Record<ListFigure, ListSums>> = {};
  /** Whether an article was ever on one of its lists. */
  isListed = false;
  /** Whether anything but publishing could have earned points. */
  hasFlows = false;

  constructor(
    readonly site: string,
    private readonly axis: Axis,
    /** By list. Articles of several sites may be on one. */
    private readonly bestPlaces: Map<string, BestPlaces>,
  ) {
    this.counts = zeros(axis);
  }

  addArticle(newsTime: number): void {
    countAt(this.counts, this.axis, newsTime);
  }

  addCurve(curve: Curve): void {
    this.sumsOf(curve.figure).add(curve);
    this.hasFlows ||= curve.length > 1;
  }

  addListing(listing: Listing): void {
    const { axis } = this;
    this.hasFlows = this.isListed = true;
    if (lastTimeOf(listing) + PLACE_LASTS <= axis.from) return;
    const best = entryOf(this.bestPlaces, listing.list, () => new BestPlaces(axis));
    for (let sighting = 0; sighting < listing.length; sighting++) {
      stay.read(listing, sighting);
      (this.lists[stay.figure] ??= new ListSums(stay.figure, axis)).add(stay);
      best.add(stay);
    }
  }

  addToScore(score: ScoreSums): void {
    score.addOutlet(sumOf(this.counts, Number));
    for (const sums of this.figures) {
      const growth = sums.growth();
      if (growth) score.addGain(this.site, sums.figure, growth.gain, growth.change);
    }
    for (const { figure, amount, isMeasured } of Object.values(this.lists)) {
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
    for (const { figure, steps } of Object.values(this.lists)) {
      index.addAll(steps, norms.weight(this.site, figure));
    }
  }

  /** They are so few that a search is quicker than a map. */
  private sumsOf(figure: TotalFigure): FigureSums {
    for (const sums of this.figures) if (sums.figure === figure) return sums;
    const sums = new FigureSums(figure, this.axis);
    this.figures.push(sums);
    return sums;
  }
}
