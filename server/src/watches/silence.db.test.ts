import { postArticles } from '@newsvane/shared/api/articles';
import { createClient } from '@newsvane/shared/api/client';
import { updateUser } from '@newsvane/shared/api/team';
import { createWatch, createWatchFeed, updateWatch } from '@newsvane/shared/api/watches';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { issueCredential } from '../accounts/tokens';
import { createUser } from '../accounts/users';
import { raiseAlerts } from './alerts/alerter';
import { alerts, watchMatches } from './tables';

const body = { name: '青鸾', query: '青鸾' };

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

test('a watch that is paused while a match waits to be judged sends nothing', async () => {
  const { db, api } = server;
  const params = await api(createWatch, { body });
  const article = { url: 'https://yunlan.example/1', title: '青鸾汽车召回三万辆电动轿车' };
  await api(postArticles, { body: { articles: [article] } });
  await server.settled();

  async function alertsWhen(paused: boolean) {
    await api(updateWatch, { params, body: { ...body, paused } });
    await db.delete(alerts);
    await db.update(watchMatches).set({ told: null, dueAt: new Date(0) });
    await raiseAlerts(db);
    return db.$count(alerts);
  }
  expect([await alertsWhen(true), await alertsWhen(false)]).toEqual([0, 1]);
});

test('a feed does not answer while its owner is disabled', async () => {
  const { db, url } = server;
  const { id, role } = await createUser(db, { name: '小王', password: 'unused', role: 'analyst' });
  const token = await issueCredential(db, { kind: 'token', name: 'own', role, userId: id });
  const owner = createClient({ baseUrl: url, token });
  const { path } = await owner(createWatchFeed, { params: await owner(createWatch, { body }) });

  async function statusWhen(disabled: boolean) {
    await server.api(updateUser, { params: { id }, body: { disabled } });
    return (await fetch(url + path)).status;
  }
  expect([await statusWhen(true), await statusWhen(false)]).toEqual([404, 200]);
});
