import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withAnalysers } from '../../../test/support/processes';
import { openTestContext } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { withLock } from '../db/lock';
import { createRelayedLog } from '../log';
import { packagePath } from '../paths';
import { stories } from '../stories/tables';
import { untilAnalysed } from './pending';
import { analyseApart } from './analysis';
import { AnalysisProcess } from './analysis-process';

test('the process ends when idle, and new work starts another', async () => {
  const context = await openTestContext();
  const { db } = context;
  const lines: string[] = [];
  const log = createRelayedLog((line) => lines.push(line));
  const turns = () => lines.filter((line) => line.includes('"stage":"stories"')).length;
  const stopping = new AbortController();
  const running = analyseApart({ ...context, log }, stopping.signal, {
    idleMs: 1500,
    first: new AnalysisProcess(),
  });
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

test('a killed analysis is started again, and a killed server takes it along', async () => {
  const { db, env, close } = await openTestContext();
  const server = spawn(process.execPath, [packagePath('dist/server/main.js'), 'serve'], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });
  onTestFinished(() => {
    server.kill('SIGKILL');
    return close();
  });
  const analyser = () => vi.waitUntil(() => withAnalysers([server.pid!])[1], { timeout: 30_000 });

  await acceptArticles(db, [{ title: '远山证券发布年度报告' }]);
  process.kill(await analyser(), 'SIGKILL');
  await acceptArticles(db, [{ title: '青岚市地铁四号线今日开通' }]);
  await untilAnalysed(db);
  expect(await db.$count(stories)).toBe(2);

  server.kill('SIGKILL');
  const isFree = () => withLock(db, 'stage:stories', async () => true);
  await expect.poll(isFree, { timeout: 30_000 }).toBe(true);
});
