import { expect, onTestFinished, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { openTestContext } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';

test('with no server, search and export first finish the analysis that was left', async () => {
  const { db, env, close } = await openTestContext();
  onTestFinished(close);
  // More than search reads without its index.
  const notices = Array.from({ length: 150 }, (_, number) => ({ title: `青岚公告第${number}号` }));
  await acceptArticles(db, notices);
  const found = await newsvane(['search', '青岚公告', '--json'], { env });
  expect(JSON.parse(found.stdout).total).toBe(150);

  await acceptArticles(db, [{ title: '云泽湖候鸟数量创十年新高' }]);
  expect((await newsvane(['export', 'stories'], { env })).stdout).toContain('云泽湖候鸟');
});
