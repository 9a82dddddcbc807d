import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ticksFor } from './charts';

test('a value axis is a few whole numbers that take in zero and every value', () => {
  expect(ticksFor(0, 0)).toEqual([0, 1]);
  expect(ticksFor(0, 73)).toEqual([0, 20, 40, 60, 80]);
  const size = fc.maxSafeNat().map((hundredths) => (hundredths % 1e14) / 100);
  fc.assert(
    fc.property(size, size, (fall, rise) => {
      const ticks = ticksFor(-fall, rise);
      expect(ticks[0]).toBeLessThanOrEqual(-fall);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(rise);
      expect(ticks.map(Math.abs)).toContain(0);
      expect(ticks.every(Number.isInteger) && ticks.length <= 6).toBe(true);
    }),
    { seed: 7 },
  );
});
