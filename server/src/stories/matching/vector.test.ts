import fc from 'fast-check';
import { expect, test } from 'vitest';
import { forEachShared, sumOf, weightOf, type Vector } from './vector';

const KEYS = Array.from({ length: 12 }, (_, key) => key);
const vectors = fc
  .tuple(fc.subarray(KEYS), fc.integer({ min: 1, max: 9 }))
  .map(([keys, scale]): Vector => ({ keys, weights: keys.map((key) => scale * (key + 1)) }));
const dense = ({ keys, weights }: Vector) => KEYS.map((key) => weights[keys.indexOf(key)] ?? 0);

test('sparse vectors behave as dense ones', () => {
  fc.assert(
    fc.property(vectors, vectors, (a, b) => {
      const [x, y] = [dense(a), dense(b)];
      const sum = sumOf(a, b);
      expect(KEYS.map((key) => weightOf(sum, key))).toEqual(KEYS.map((key) => x[key]! + y[key]!));

      const shared: number[][] = [];
      forEachShared(a, b, (...entry) => shared.push(entry));
      expect(shared).toEqual(
        KEYS.filter((key) => x[key] && y[key]).map((key) => [key, x[key], y[key]]),
      );
    }),
  );
});
