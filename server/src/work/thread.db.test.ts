import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openTestContext } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { withLock } from '../db/lock';
import { createRelayedLog } from '../log';
import { stories } from '../stories/tables';
import { untilAnalysed } from './pending';
import { analyseInThread } from './thread';

test('the thread ends when idle, and new work starts another', async () => {
  const context = await openTestContext();
  const { db } = context;
  const lines: string[] = [];
  const log = createRelayedLog((line) => lines.push(line));
  const turns = () => lines.filter((line) => line.includes('"stage":"stories"')).length;
  const stopping = new AbortController();
  const running = analyseInThread({ ...context, log }, stopping.signal, 1500);
  onTestFinished(async () => {
    stopping.abort();
    await running.then(context.close);
  });

  await vi.waitUntil(() => turns() === 1, { timeout: 30_000 });
  await vi.waitUntil(() => withLock(db, 'stage:stories', async () => true), { timeout: 30_000 });
  await sleep(500);
  expect(turns()).toBe(1);

  await acceptArticles(db, [{ title: '青岚市地铁四号线今日开通' }]);
  await untilAnalysed(db);
  expect(turns()).toBe(2);
  expect(await db.select({ title: stories.title }).from(stories)).toEqual([
    { title: '青岚市地铁四号线今日开通' },
  ]);
});
