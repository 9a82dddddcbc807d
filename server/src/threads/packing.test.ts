import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEY_COUNT } from '../stories/matching/terms';
import { packSubject, unpackSubject } from './packing';
import { toSubject } from './subject';

const term = fc.record({
  key: fc.nat(KEY_COUNT - 1),
  weight: fc.double({ min: 0.01, max: 4000, noNaN: true }),
});

test('a subject keeps its terms and their weights to 1%, and loses no more when stored again', () => {
  fc.assert(
    fc.property(fc.uniqueArray(term, { selector: ({ key }) => key }), (terms) => {
      const unsorted = () => ({
        keys: terms.map(({ key }) => key),
        weights: terms.map(({ weight }) => weight),
      });
      const subject = toSubject(unsorted());
      const stored = unpackSubject(packSubject(subject));
      expect(stored.keys).toEqual(subject.keys);
      for (const [index, weight] of subject.weights.entries()) {
        expect(Math.abs(stored.weights[index]! / weight - 1)).toBeLessThan(0.01);
      }
      expect(unpackSubject(packSubject(stored))).toEqual(stored);
      // The order in which they were stored does not matter.
      expect(unpackSubject(packSubject(unsorted()))).toEqual(stored);
    }),
  );
});
