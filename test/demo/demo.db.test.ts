import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../server/src/paths';

test('the demo prints a link that signs in to merged, invented stories and a watch', async () => {
  const dataFolder = mkdtempSync(join(tmpdir(), 'newsvane-demo-'));
  const demo = spawn(process.execPath, ['--import', 'tsx', packagePath('test/demo/main.ts')], {
    env: {
      ...process.env,
      NEWSVANE_DATA: dataFolder,
      NEWSVANE_PORT: '0',
      DATABASE_URL: 'a database that the demo must leave alone',
    },
  });
  const exited = once(demo, 'exit');
  onTestFinished(async () => {
    demo.kill('SIGINT');
    await exited;
    rmSync(dataFolder, { recursive: true });
  });
  let errors = '';
  demo.stderr.on('data', (text) => (errors += text));

  const [output] = await Promise.race([once(demo.stdout, 'data'), exited]);
  const [, url, code] = /(http\S+)\/sign-in#code=(\S+)/.exec(output) ?? [];
  expect(code, errors).toBeDefined();
  expect(readdirSync(dataFolder)).toEqual(['demo']);

  const session = await fetch(`${url}/api/v1/session`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ code }),
  });
  expect(await session.json()).toMatchObject({ demo: true });

  const Cookie = session.headers.getSetCookie()[0].split(';')[0];
  const { stories } = await (await fetch(`${url}/api/v1/stories`, { headers: { Cookie } })).json();
  expect(stories.length).toBeGreaterThan(10);
  expect(stories[0].articleCount).toBeGreaterThanOrEqual(4);
  expect(stories[0].totals.comments).toBeGreaterThan(0);

  const { watches } = await (await fetch(`${url}/api/v1/watches`, { headers: { Cookie } })).json();
  expect(watches).toMatchObject([{ query: '禾味鲜', searches: [], channels: [] }]);
  expect(watches[0].unread).toBeGreaterThan(0);
}, 180_000);
