import fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountWithin, changesOf, changeWithin } from './flows';
import { curveFrom } from './runs';

test("a curve's change within a period is the sum of its spans' shares", () => {
  const readings = fc.uniqueArray(fc.tuple(fc.nat(40), fc.nat(1000)), {
    selector: ([at]) => at,
    minLength: 1,
  });
  fc.assert(
    fc.property(readings, fc.nat(40), fc.nat(40), (unsorted, from, to) => {
      const sorted = unsorted.toSorted(([a], [b]) => a - b);
      const times = sorted.map(([time]) => time);
      const curve = curveFrom(
        'views',
        times,
        sorted.map(([, total]) => total),
      );
      const summed = amountWithin(changesOf(curve), { from, to });
      const change = changeWithin(curve, { from, to });
      expect(change === undefined).toBe(summed === undefined);
      expect(change ?? 0).toBeCloseTo(summed ?? 0, 6);
    }),
  );
});
