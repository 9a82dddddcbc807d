import type { Series } from '@newsvane/shared/api/stories';
import { unmeasured, type Axis } from './axis';
import { continuing, spread, type Span } from './flows';
import { ceilTo } from './period';

/** A step is unfinished while it lacks more than this share of what it has. */
const MOST_LACKING = 0.2;

/**
 * Sums spans step by step. The last steps of a live story are measured only in part, since time is
 * not up and articles are read in turn, and they would be drawn as a plunge. Such a step is left
 * unmeasured until it passes the one before it.
 */
export class StepSums {
  readonly measured: Series;
  private readonly lacking: Series;
  /** The axis up to now, and up to the end of the step that now is in. */
  private readonly past: Axis;
  private readonly begun: Axis;

  constructor(private readonly axis: Axis) {
    this.measured = unmeasured(axis);
    this.lacking = unmeasured(axis);
    const end = Math.min(axis.to, axis.now);
    this.past = { ...axis, to: end };
    this.begun = { ...axis, to: axis.start + ceilTo(end - axis.start, axis.stepMs) };
  }

  /** A counter goes on after its last reading, whereas a place on a list ends. */
  add(spans: readonly Span[], kind: 'counter' | 'list', weight: number = 1): void {
    const end = this.past.to;
    spread(spans, kind === 'list' ? this.past : this.axis, this.measured, weight);
    const last = spans.findLast(({ from }) => from < end);
    if (!last) return;
    // Counters are read ever less often, so the next reading may take twice as long.
    const expectedUntil = last.to + (kind === 'counter' ? 2 * (last.to - last.from) : 0);
    if (expectedUntil < end) return;
    const rest = continuing(last, Math.min(last.to, end), this.begun.to);
    spread([rest], this.begun, this.lacking, weight);
  }

  finished(): Series {
    let shown = -Infinity;
    return this.measured.map((value, step) => {
      if (value === null) return null;
      const isUnfinished = (this.lacking[step] ?? 0) > MOST_LACKING * Math.abs(value);
      if (isUnfinished && value < shown) return null;
      shown = value;
      return value;
    });
  }
}
