import type { Series } from '@newsvane/shared/api/stories';
import { unmeasured, type Axis } from './axis';
import { continuing, spread, type Span } from './flows';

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
  private readonly end: number;

  constructor(private readonly axis: Axis) {
    this.measured = unmeasured(axis);
    this.lacking = unmeasured(axis);
    this.end = Math.min(axis.to, axis.now);
  }

  /** A counter goes on after its last reading, whereas a place on a list ends. */
  add(spans: readonly Span[], kind: 'counter' | 'list', weight: number = 1): void {
    const { axis, end } = this;
    spread(spans, { ...axis, to: kind === 'list' ? end : axis.to }, this.measured, weight);
    const last = spans.findLast(({ from }) => from < end);
    if (!last) return;
    // Counters are read ever less often, so the next reading may take twice as long.
    const expectedUntil = last.to + (kind === 'counter' ? 2 * (last.to - last.from) : 0);
    if (expectedUntil < end) return;
    const stepEnd = axis.start + Math.ceil((end - axis.start) / axis.stepMs) * axis.stepMs;
    const rest = continuing(last, Math.min(last.to, end), stepEnd);
    spread([rest], { ...axis, to: stepEnd }, this.lacking, weight);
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
