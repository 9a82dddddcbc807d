import { DAY } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSubject } from './subject';
import { toEpisode, Weave, type Member } from './weave';

/** A story whose terms all weigh the same. */
function episode(terms: number[], day = 0, storyId = 0) {
  const subject = toSubject({ keys: [...terms], weights: terms.map(() => terms.length ** -0.5) });
  return toEpisode(storyId, day * DAY, subject);
}

const emptyWeave = () => new Weave(new Map(), new Map(), 0);

test('a slight likeness links stories a day apart, but not a year apart', () => {
  const areLinked = (days: number) => {
    const weave = emptyWeave();
    return weave.place(episode([1, 2, 3, 4])) === weave.place(episode([1, 5, 6, 7], days));
  };
  expect([1, -1, 365, -365].map(areLinked)).toEqual([true, true, false, false]);
});

test('a story that continues two threads makes them one, under the id of the larger', () => {
  const weave = emptyWeave();
  const small = weave.place(episode([1, 2]));
  const large = weave.place(episode([3, 4]));
  weave.place(episode([3, 4]));
  weave.place(episode([1, 2, 3, 4]));
  weave.place(episode([1, 2, 3, 4]));
  expect(weave.currentId(small)).toBe(large);
  expect([...weave.threads.values()].map(({ size }) => size)).toEqual([5]);
});

test('a passing mention of its name does not hide a dormant thread', () => {
  const weave = emptyWeave();
  const dormant = weave.place(episode([1]));
  const others = Array.from({ length: 27 }, (_, index) => 100 + index);
  expect(weave.place(episode([1, ...others], 100))).not.toBe(dormant);
  expect(weave.place(episode([1], 200))).toBe(dormant);
});

test('after any arrivals, changes and removals, the threads hold exactly the stories left', () => {
  const terms = fc.uniqueArray(fc.nat(20), { maxLength: 4 });
  const step = fc.tuple(fc.nat(8), fc.option(terms, { freq: 3 }), fc.nat(30));
  fc.assert(
    fc.property(fc.array(step, { size: 'medium' }), (steps) => {
      const weave = emptyWeave();
      const members = new Map<number, Member>();
      for (const [storyId, subject, day] of steps) {
        const before = members.get(storyId);
        if (subject) {
          const next = episode(subject, day, storyId);
          members.set(storyId, { ...next, threadId: weave.place(next, before) });
        } else if (before) {
          weave.remove(before);
          members.delete(storyId);
        }
      }
      const held = [...weave.threads.values()].flatMap(({ id, size }) => Array(size).fill(id));
      const claimed = [...members.values()].map(({ threadId }) => weave.currentId(threadId));
      expect(held.sort((a, b) => a - b)).toEqual(claimed.sort((a, b) => a - b));
    }),
  );
});
