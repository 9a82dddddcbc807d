import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Postings } from './postings';

test('each key keeps its own numbers, in order', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.integer()), { size: 'medium' }), (pushes) => {
      const postings = new Postings(4);
      for (const [key, value] of pushes) postings.push(key, value);
      for (const key of [0, 1, 2, 3]) {
        const [length, ...rest] = postings.lists.subarray(postings.placeOf(key));
        const own = pushes.filter(([other]) => other === key).map(([, value]) => value);
        expect(rest.slice(0, length)).toEqual(own);
      }
    }),
  );
});
