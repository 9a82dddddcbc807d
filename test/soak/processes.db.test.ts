import { once } from 'node:events';
import { request } from 'node:http';
import { listAlerts } from '@newsvane/shared/api/alerts';
import { createClient } from '@newsvane/shared/api/client';
import { enableSites } from '@newsvane/shared/api/sources';
import { leaseTasks } from '@newsvane/shared/api/tasks';
import { createWatch } from '@newsvane/shared/api/watches';
import { expect, test, vi } from 'vitest';
import { Load } from './support/load';
import { COMMON_WORD } from './support/news';
import { sharedDatabase } from './support/rig';
import { isFull, patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost } from './support/verify';

// The short form shares its machine with other tests, and so is given longer.
const TAKEOVER_MS = isFull ? 15_000 : 60_000;
// A frozen process is like a machine that lost power: it closes no connection.
const SIGNALS: NodeJS.Signals[] = isFull ? ['SIGKILL', 'SIGSTOP', 'SIGKILL'] : ['SIGKILL'];

/** When it last began to assign stories. */
function tookOverAt({ log }: ServerProcess): number {
  const line = log.findLast((each) => each.includes('"stage":"stories","msg":"This process now'));
  return line ? Date.parse(JSON.parse(line).time) : 0;
}

test('another process takes over, and no task, alert or story is doubled', async () => {
  const { env, token } = await sharedDatabase();
  const servers = await Promise.all([ServerProcess.start(env), ServerProcess.start(env)]);
  const apis = servers.map(({ url }) => createClient({ baseUrl: url, token }));
  const api = apis[0]!;

  const sites = ['netease', 'sina', 'sohu', 'tencent'];
  await api(enableSites, { body: { sites } });
  const leases = await Promise.all(
    [...apis, ...apis, ...apis].map((each) => each(leaseTasks, { body: { sites } })),
  );
  const ids = leases.flatMap(({ batches }) =>
    batches.flatMap(({ tasks }) => tasks.map((t) => t.id)),
  );
  expect(ids.length).toBeGreaterThan(0);
  expect(ids).toEqual([...new Set(ids)]);

  const watch = await api(createWatch, { body: { name: 'everything', query: COMMON_WORD } });
  const load = new Load({ urls: servers.map(({ url }) => url), token, restMs: 300 });

  for (const signal of SIGNALS) {
    await Promise.all(servers.map((server) => server.untilServing()));
    await load.untilProgress(isFull ? 30 : 4);
    const [standby, assigner] = servers.toSorted((a, b) => tookOverAt(a) - tookOverAt(b));
    const struckAt = Date.now();
    assigner!.signal(signal);
    await vi.waitUntil(() => tookOverAt(standby!) >= struckAt, patiently);
    const takeoverMs = tookOverAt(standby!) - struckAt;
    report(signal, { takeoverMs });
    expect(takeoverMs).toBeLessThan(TAKEOVER_MS);
    // It wakes believing that it still holds the lock.
    assigner!.signal('SIGCONT');
  }

  await servers[0].untilServing();
  await expectNothingLost(load, token, servers);
  const alerted = async () =>
    (await api(listAlerts, { query: { watchId: watch.id, limit: 500 } })).alerts;
  const titles = load.acknowledged.map(({ articles }) => articles[0]!.title).sort();
  await vi.waitUntil(async () => (await alerted()).length >= titles.length, patiently);
  expect((await alerted()).map(({ title }) => title).sort()).toEqual(titles);
});

test('a request that is under way at SIGTERM is answered before the server ends', async () => {
  const { env, token } = await sharedDatabase();
  const server = await ServerProcess.start(env);
  const sending = request(`${server.url}/api/v1/articles`, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${token}`,
      'Content-Type': 'application/json',
      Expect: '100-continue',
    },
  });
  await once(sending, 'continue');

  const stopped = server.stop();
  await vi.waitUntil(() => server.log.some((line) => line.includes('Stopping')), patiently);
  sending.end(JSON.stringify({ articles: [{ title: '最后一篇' }] }));
  const [response] = await once(sending, 'response');
  expect([response.statusCode, await stopped]).toEqual([200, 0]);
});
