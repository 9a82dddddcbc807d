import type { Series } from '@newsvane/shared/api/stories';
import { endOfStep, stepAt, type Axis } from './axis';
import { columnOf, seriesOf } from './columns';
import type { Span } from './flows';
import { ceilTo } from './period';
import { countUntil, lastTimeOf, timeOf, totalAt, totalBetween, totalOf, type Curve } from './runs';

/** A step is unfinished while it lacks more than this share of what it has. */
const MOST_LACKING = 0.2;

/** Two steps at one pace differ by less than this share. */
const ROUNDING = 1e-6;

/** An amount for each step of an axis. It is unmeasured, as NaN, until something is added. */
export class Steps {
  private readonly amounts: number[];

  constructor(private readonly axis: Axis) {
    this.amounts = columnOf(axis.steps, NaN);
  }

  add(step: number, amount: number): void {
    const sum = this.amounts[step] ?? NaN;
    this.amounts[step] = Number.isNaN(sum) ? amount : sum + amount;
  }

  /** Adds what comes about at so much a millisecond, until a time within the last step at most. */
  addPace(pace: number, from: number, to: number): void {
    const { axis } = this;
    let time = Math.max(from, axis.from);
    for (let step = stepAt(axis, time); time < to; step++) {
      const end = Math.min(endOfStep(axis, step), to);
      this.add(step, pace * (end - time));
      time = end;
    }
  }

  /** Adds a curve's change in each step. Most of a trend's time is spent here. */
  addCurve(curve: Curve): void {
    const { axis } = this;
    const end = Math.min(lastTimeOf(curve), axis.to);
    const start = Math.max(timeOf(curve, 0), axis.from);
    if (start >= end) return;
    let next = start === timeOf(curve, 0) ? 1 : countUntil(curve, start);
    let before = totalBetween(curve, next, start);
    let step = stepAt(axis, start);
    const { stepMs } = axis;
    for (let time = endOfStep(axis, step); time < end; time += stepMs) {
      while (timeOf(curve, next) < time) next++;
      const total = totalBetween(curve, next, time);
      this.add(step++, total - before);
      before = total;
    }
    this.add(step, totalAt(curve, end) - before);
  }

  addAll({ amounts }: Steps, weight: number): void {
    for (let step = 0; step < amounts.length; step++) {
      const amount = amounts[step] ?? NaN;
      if (!Number.isNaN(amount)) this.add(step, weight * amount);
    }
  }

  toSeries(): Series {
    return seriesOf(this.amounts);
  }
}

/**
 * Sums growth step by step. The last steps of a live story are measured only in part, since time is
 * not up and articles are read in turn, and they would be drawn as a plunge. Such a step is left
 * unmeasured until it passes the one before it.
 */
export class StepSums {
  readonly measured: Steps;
  private readonly lacking: Steps;
  /** The end of the axis, or now if that is earlier. */
  private readonly end: number;
  private readonly endOfLastStep: number;

  constructor(axis: Axis) {
    this.end = Math.min(axis.to, axis.now);
    this.endOfLastStep = axis.start + ceilTo(this.end - axis.start, axis.stepMs);
    this.measured = new Steps(axis);
    this.lacking = new Steps(axis);
  }

  /** A counter goes on after its last reading. */
  addCurve(curve: Curve): void {
    this.measured.addCurve(curve);
    const last = Math.min(countUntil(curve, this.end - 1), curve.length - 1);
    if (last === 0) return;
    const to = timeOf(curve, last);
    const interval = to - timeOf(curve, last - 1);
    // Counters are read ever less often, so the next reading may take twice as long.
    if (to + 2 * interval < this.end) return;
    this.expect((totalOf(curve, last) - totalOf(curve, last - 1)) / interval, to);
  }

  /** A place on a list ends, and is not drawn beyond now. */
  addStay({ from, to, amount }: Span): void {
    const pace = amount / (to - from);
    this.measured.addPace(pace, from, Math.min(to, this.end));
    if (from < this.end && this.end <= to) this.expect(pace, to);
  }

  addAll(other: StepSums, weight: number = 1): void {
    this.measured.addAll(other.measured, weight);
    this.lacking.addAll(other.lacking, weight);
  }

  finished(): Series {
    const lacking = this.lacking.toSeries();
    let shown = -Number.MAX_VALUE;
    return this.measured.toSeries().map((value, step) => {
      if (value === null) return null;
      const isUnfinished = (lacking[step] ?? 0) > MOST_LACKING * Math.abs(value);
      if (isUnfinished && value < shown - ROUNDING * Math.abs(shown)) return null;
      shown = value;
      return value;
    });
  }

  /** Notes what a pace that was measured until a time would add to the steps that have begun. */
  private expect(pace: number, measuredUntil: number): void {
    this.lacking.addPace(pace, Math.min(measuredUntil, this.end), this.endOfLastStep);
  }
}
