import type { Series } from '@newsvane/shared/api/stories';
import { endOfStep, stepAt, type Axis } from './axis';
import { columnOf } from './columns';
import type { Span } from './flows';
import { ceilTo } from './period';
import type { Curve } from './runs';

/** A step is unfinished while it lacks more than this share of what it has. */
const MOST_LACKING = 0.2;

/** Two steps at one pace differ by less than this share. */
const ROUNDING = 1e-6;

/** Adding any amount to it, even zero, gives that amount. So a sum needs no test for being the first. */
const UNMEASURED = -0;

/** An amount for each step of an axis. It is unmeasured until something is added. */
export class Steps {
  private readonly amounts: number[];

  constructor(private readonly axis: Axis) {
    this.amounts = columnOf(axis.steps, UNMEASURED);
  }

  add(step: number, amount: number): void {
    // Adding zero turns -0 into 0.
    this.amounts[step] = (this.amounts[step] ?? 0) + (amount + 0);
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

  /**
   * Adds a curve's change in each step. Most of a trend's time is spent here, so its loop calls
   * nothing. A part is -0 only when it has no length, and then its step is measured already.
   */
  addCurve({ numbers, start, height, length }: Curve): void {
    const { amounts } = this;
    const { from, to, start: origin, stepMs } = this.axis;
    const end = Math.min(numbers[start + length - 1] ?? 0, to);
    let time = Math.max(numbers[start] ?? 0, from);
    let step = stepAt(this.axis, time);
    let stepEnd = origin + (step + 1) * stepMs;
    for (let at = start + 1; time < end; at++) {
      const readAt = numbers[at] ?? 0;
      if (readAt <= time) continue;
      const change = (numbers[at + height] ?? 0) - (numbers[at + height - 1] ?? 0);
      const pace = change / (readAt - (numbers[at - 1] ?? 0));
      const until = readAt < end ? readAt : end;
      for (; stepEnd < until; stepEnd += stepMs, step++) {
        amounts[step] = (amounts[step] ?? 0) + pace * (stepEnd - time);
        time = stepEnd;
      }
      amounts[step] = (amounts[step] ?? 0) + pace * (until - time);
      time = until;
    }
  }

  addAll({ amounts }: Steps, weight: number): void {
    for (let step = 0; step < amounts.length; step++) {
      const amount = amounts[step] ?? 0;
      if (!Object.is(amount, UNMEASURED)) this.add(step, weight * amount);
    }
  }

  toSeries(): Series {
    return this.amounts.map((amount) => (Object.is(amount, UNMEASURED) ? null : amount));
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
    // The reading at or after the end, or else the last. See `Steps.addCurve` for the bare numbers.
    const { numbers, start, height, length } = curve;
    let at = start + length - 1;
    while (at > start && (numbers[at - 1] ?? 0) >= this.end) at--;
    if (at === start) return;
    const to = numbers[at] ?? 0;
    const interval = to - (numbers[at - 1] ?? 0);
    // Counters are read ever less often, so the next reading may take twice as long.
    if (to + 2 * interval < this.end) return;
    this.expect(((numbers[at + height] ?? 0) - (numbers[at + height - 1] ?? 0)) / interval, to);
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
      const isUnfinished = (lacking[step] ?? 0) > (MOST_LACKING + ROUNDING) * Math.abs(value);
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
