import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextReadingDelay } from './reading-times';

const start = { at: 0, total: 1000 };
const moving = { at: HOUR, total: 2000 };
const creeping = { at: HOUR, total: 1002 };
const still = { at: HOUR, total: 1000 };

test('a young article is read within minutes, and an older one within hours', () => {
  expect(nextReadingDelay(0)).toBe(5 * MINUTE);
  expect(nextReadingDelay(HOUR)).toBe(20 * MINUTE);
  expect(nextReadingDelay(DAY)).toBe(8 * HOUR);
});

test('movement shortens the wait and stillness lengthens it', () => {
  const delays = [moving, creeping, still].map((next) => nextReadingDelay(6 * HOUR, start, next));
  expect(delays).toEqual([30 * MINUTE, 2 * HOUR, 6 * HOUR]);
});

test('reading stops after three days, or after two weeks for an article that keeps moving', () => {
  expect(nextReadingDelay(3 * DAY, start, creeping)).toBeUndefined();
  expect(nextReadingDelay(13 * DAY, start, moving)).toBe(30 * MINUTE);
  expect(nextReadingDelay(14 * DAY, start, moving)).toBeUndefined();
});

test('an older article is never read sooner than a younger one with the same readings', () => {
  const age = fc.integer({ min: -DAY, max: 20 * DAY });
  const sample = fc.record({ at: fc.nat(DAY), total: fc.nat(1e6) });
  fc.assert(
    fc.property(age, age, sample, sample, (a, b, previous, latest) => {
      const younger = nextReadingDelay(Math.min(a, b), previous, latest) ?? Infinity;
      const older = nextReadingDelay(Math.max(a, b), previous, latest) ?? Infinity;
      expect(older).toBeGreaterThanOrEqual(younger);
      expect(younger).toBeGreaterThanOrEqual(5 * MINUTE);
    }),
  );
});
