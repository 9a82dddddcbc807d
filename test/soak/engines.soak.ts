import { join } from 'node:path';
import { postArticles } from '@newsvane/shared/api/articles';
import { createClient } from '@newsvane/shared/api/client';
import { expect, test } from 'vitest';
import { newsvane } from '../support/cli';

import { Load } from './support/load';
import { findProgram } from './support/programs';
import { COMMON_WORD, OUTLETS } from './support/news';
import { adminToken, scratchFolder } from './support/rig';
import { patiently } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectStored, read } from './support/verify';

function exportsOf(url: string, token: string): Promise<object[][]> {
  const kinds = ['articles', 'stories', 'readings'];
  return Promise.all(kinds.map((kind) => read({ url, token }, `exports/${kind}?format=jsonl`)));
}

async function succeed(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  expect(await newsvane(args, { env })).toMatchObject({ exitCode: 0, stderr: '' });
}

test('a backup goes from MySQL to MariaDB and back, and gives the same exports', async () => {
  const file = join(scratchFolder(), 'news.backup.gz');
  let env: NodeJS.ProcessEnv = { NEWSVANE_DATA: scratchFolder() };
  const first = await ServerProcess.start(env);
  const token = await adminToken(env);
  // Old news, whose stories' states do not change while this runs.
  const timeOf = (event: number): number => Date.UTC(2024, 0, 1, event);
  const load = new Load({ urls: [first.url], token, restMs: 50, timeOf });
  await load.untilProgress(100);
  await load.finish();
  await expectStored({ url: first.url, token }, load.acknowledged);

  const odd = "𠮷😀 \\ ' \u0000 \u2028 字";
  const articles = [
    { title: odd, body: odd, images: ['https://a.example/😀'], publishedAt: '2024-01-01' },
  ];
  await createClient({ baseUrl: first.url, token })(postArticles, { body: { articles } });
  await expect
    .poll(async () => (await read({ url: first.url, token }, 'status'))[0]?.pending, patiently)
    .toBe(0);
  const original = await exportsOf(first.url, token);

  const engines = { MariaDB: findProgram('mariadbd'), MySQL: process.env.NEWSVANE_MYSQLD };
  for (const [name, program] of Object.entries(engines)) {
    await succeed(['backup', file], env);
    env = { NEWSVANE_DATA: scratchFolder(), NEWSVANE_MYSQLD: program };
    await succeed(['restore', file], env);
    const { url } = await ServerProcess.start(env);
    expect((await newsvane(['doctor'], { env })).stdout).toContain(`Database  ${name}`);
    expect(await exportsOf(url, token)).toEqual(original);
    const [found] = await read({ url, token }, `search?q=${COMMON_WORD}`);
    expect(found?.total).toBe(load.acknowledged.length * OUTLETS.length);
  }
});
