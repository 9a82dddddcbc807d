import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { countPending, markPending } from './pending';
import { finishWork, latestSubjects, nextWork, setAside } from './queue';
import { pendingWork } from './tables';

let context: TestContext;
beforeAll(async () => void (context = await openTestContext()));
afterAll(() => context.close());

test('consecutive ids share a row', async () => {
  const { db } = context;
  await markPending(db, ['search'], [9, 3, 1, 2, 3, 10, 5]);
  expect(await db.$count(pendingWork)).toBe(3);
  expect(await countPending(db)).toEqual({ pending: 6, setAside: 0 });
});

test('every subject comes out once and in order, wherever batches cut the runs', async () => {
  const { db } = context;
  const marks = fc.array(fc.uniqueArray(fc.integer({ min: 1, max: 12 })), { maxLength: 3 });
  // A size of 0 stands for setting one subject aside.
  const sizes = fc.array(fc.nat(5), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(marks, sizes, async (lists, steps) => {
      await db.delete(pendingWork);
      for (const ids of lists) await markPending(db, ['search'], ids);
      const left = lists.flatMap((ids) => ids.toSorted((a, b) => a - b));
      const failed = new Set<number>();
      for (const size of steps) {
        expect(await latestSubjects(db, 'search', 4)).toEqual(left.toReversed().slice(0, 4));
        const batch = await nextWork(db, 'search', size || 1);
        expect(batch.map(({ subjectId }) => subjectId)).toEqual(left.splice(0, size || 1));
        if (size > 0) await finishWork(db, batch);
        else if (batch[0]) {
          await setAside(db, 'search', batch[0], 'broken');
          failed.add(batch[0].subjectId);
        }
        expect(await countPending(db)).toEqual({ pending: left.length, setAside: failed.size });
      }
    }),
    { numRuns: 40 },
  );
});
