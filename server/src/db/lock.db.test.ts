import { expect, onTestFinished, test } from 'vitest';
import { openTestContext } from '../../../test/support/server';
import { withLock } from './lock';

test('a lock is refused while its work runs, and free as soon as that has returned', async () => {
  const { db, close } = await openTestContext();
  onTestFinished(close);
  const attempt = () => withLock(db, 'work', async () => 'done');
  expect(await withLock(db, 'work', async () => [await attempt()])).toEqual([undefined]);
  for (let turn = 0; turn < 200; turn++) expect(await attempt()).toBe('done');
});
