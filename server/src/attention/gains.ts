import type { Figure } from '@newsvane/shared/api/figures';
import { overlapOf } from './flows';
import type { Period } from './period';
import type { Curve, Listing, RunVisitor } from './runs';
import { Stay } from './stay';

/** A gain earns points. It goes by the highest count so far, and so differs from the change in a dip. */
type GainHandler = (figure: Figure, gain: number, change: number) => void;

/** Reports each counter, and each stay on a list, that was measured in a period. */
export class GainFinder implements RunVisitor {
  private readonly period: Period;
  private readonly stay = new Stay();

  constructor(
    { from, to }: Period,
    private readonly report: GainHandler,
  ) {
    this.period = { from, to };
  }

  /** A ranking runs this for every article on the edge of its period, so it makes no spans. */
  addCurve({ figure, numbers, start, height, length }: Curve): void {
    const from = Math.max(this.period.from, numbers[start] ?? 0);
    const to = Math.min(this.period.to, numbers[start + length - 1] ?? 0);
    if (from >= to) return;
    let gain = 0;
    let change = 0;
    let peak = 0;
    for (let at = start; (numbers[at] ?? 0) < to; at++) {
      const earlier = numbers[at + height] ?? 0;
      if (earlier > peak) peak = earlier;
      const ends = numbers[at + 1] ?? 0;
      if (ends <= from) continue;
      const begins = numbers[at] ?? 0;
      const share = (Math.min(ends, to) - Math.max(begins, from)) / (ends - begins);
      const later = numbers[at + 1 + height] ?? 0;
      change += share * (later - earlier);
      if (later > peak) gain += share * (later - peak);
    }
    this.report(figure, gain, change);
  }

  addListing(listing: Listing): void {
    const { stay, period } = this;
    for (let sighting = 0; sighting < listing.length; sighting++) {
      const amount = overlapOf(stay.read(listing, sighting), period);
      if (amount !== undefined) this.report(stay.figure, amount, amount);
    }
  }
}
