import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEY_COUNT } from '../stories/matching/terms';
import { packSubject, unpackSubject } from './packing';

const term = fc.tuple(fc.nat(KEY_COUNT - 1), fc.double({ min: 0.01, max: 4000, noNaN: true }));

test('a subject keeps its order and its weights to 1%, and loses no more when stored again', () => {
  fc.assert(
    fc.property(fc.array(term), (terms) => {
      const subject = new Map(terms);
      const stored = unpackSubject(packSubject(subject));
      expect([...stored.keys()]).toEqual([...subject.keys()]);
      for (const [key, weight] of subject) {
        expect(Math.abs(stored.get(key)! / weight - 1)).toBeLessThan(0.01);
      }
      expect(unpackSubject(packSubject(stored))).toEqual(stored);
    }),
  );
});
