import type { TotalFigure } from '@newsvane/shared/api/figures';
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { sumOf } from '@newsvane/shared/values/collections';
import { endOfStep, roundSeries, stepAt, type Axis } from './axis';
import { peaksOf } from './flows';
import type { Period } from './period';
import { everDips, totalAt, type Curve } from './runs';
import { Steps, StepSums } from './step-sums';

type FigureSeries = Pick<StoryTrend['figures'][number], 'totalBefore' | 'total' | 'growth'>;

function sumOfSteps({ measured }: StepSums): number | undefined {
  const amounts = measured.toSeries().filter((amount) => amount !== null);
  return amounts.length > 0 ? sumOf(amounts, Number) : undefined;
}

/** Sums the curves of one running total on one site. */
export class FigureSums {
  /** The sum of the latest totals, and how many there are. */
  latest = 0;
  count = 0;
  private totalBefore = 0;
  /** What articles already had when they were found is in the total, but is no growth. */
  private readonly found: Steps;
  private readonly lastStep: Period;
  /** Nearly all curves never dip. Their changes are their gains, and are summed once for both. */
  private readonly steady: StepSums;
  private dipping: { changes: StepSums; gains: StepSums } | undefined;

  constructor(
    readonly figure: TotalFigure,
    private readonly axis: Axis,
  ) {
    this.found = new Steps(axis);
    this.lastStep = { from: Math.max(axis.from, endOfStep(axis, axis.steps - 2)), to: axis.to };
    this.steady = new StepSums(axis);
  }

  /** Reads the numbers itself, since calling `timeOf` and the like slows a large trend by a tenth. */
  add(curve: Curve): void {
    const { axis, found, lastStep } = this;
    const { numbers, start, height, length } = curve;
    const first = numbers[start] ?? 0;
    const last = numbers[start + length - 1] ?? 0;
    this.latest += numbers[start + height + length - 1] ?? 0;
    this.count++;

    if (first < axis.from) this.totalBefore += totalAt(curve, axis.from);
    else if (first < axis.to) found.add(stepAt(axis, first), numbers[start + height] ?? 0);
    // A reading on the stroke of a step brings that step no growth, but does tell its total.
    if (lastStep.from <= last && last < lastStep.to) found.add(axis.steps - 1, 0);

    if (!everDips(curve)) return this.steady.addCurve(curve);
    this.dipping ??= { changes: new StepSums(axis), gains: new StepSums(axis) };
    this.dipping.changes.addCurve(curve);
    this.dipping.gains.addCurve(peaksOf(curve));
  }

  /** The growth beyond each article's highest count so far, which is what earns points. */
  gains(): StepSums {
    return this.withSteady(this.dipping?.gains);
  }

  /** Over the whole axis, or nothing when none of it was measured. */
  growth(): { change: number; gain: number } | undefined {
    const change = sumOfSteps(this.withSteady(this.dipping?.changes));
    return change === undefined ? undefined : { change, gain: sumOfSteps(this.gains()) ?? 0 };
  }

  /** The summed total at the end of each step, and the growth within it. */
  series(): FigureSeries {
    const changes = this.withSteady(this.dipping?.changes);
    const found = this.found.toSeries();
    let running = this.totalBefore;
    const total = changes.measured.toSeries().map((change, step) => {
      const baseline = found[step] ?? null;
      running += (change ?? 0) + (baseline ?? 0);
      return change === null && baseline === null ? null : running;
    });
    return {
      totalBefore: Math.round(this.totalBefore) || undefined,
      total: roundSeries(total, 0),
      growth: roundSeries(changes.finished(), 2),
    };
  }

  private withSteady(others: StepSums | undefined): StepSums {
    if (!others) return this.steady;
    const sums = new StepSums(this.axis);
    sums.addAll(this.steady);
    sums.addAll(others);
    return sums;
  }
}
