import { getStatus, postArticles } from '@newsvane/shared/api/articles';
import { getStorage, previewRetention } from '@newsvane/shared/api/operations';
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { postReadings } from '@newsvane/shared/api/readings';
import { DAY } from '@newsvane/shared/values/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { articles } from '../articles/tables';
import { judgeRoom } from './doctor';
import { applyRetention } from './retention';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

const daysAgo = (days: number) => new Date(Date.now() - days * DAY).toISOString();

test('nothing expires until an admin says so, and then only what is old and still', async () => {
  const sent = Object.entries({ 旧闻: 400, 长期话题: 400, 新闻: 1 }).map(([title, age]) => ({
    url: `https://news.example/${title}`,
    title,
    publishedAt: daysAgo(age),
  }));
  await server.api(postArticles, { body: { articles: sent } });
  const readings = [{ url: sent[1]!.url, observedAt: daysAgo(1), views: 5 }];
  await server.api(postReadings, { body: { readings } });
  await applyRetention(server);
  expect(await server.api(getStatus, {})).toMatchObject({ articles: 3 });

  expect(await server.api(previewRetention, { query: { days: 30 } })).toEqual({ articles: 1 });
  await server.api(updatePreferences, { body: { keepArticlesDays: 30 } });
  await applyRetention(server);
  const kept = await server.db.select().from(articles);
  expect(kept.map(({ title }) => title).sort()).toEqual(['新闻', '长期话题']);
});

test('every kind of data has its share of the space', async () => {
  const { uses } = await server.api(getStorage, {});
  expect(uses.filter(({ bytes }) => bytes === 0)).toEqual([]);
});

test('metrics count requests by their pattern', async () => {
  const headers = { Authorization: `Bearer ${server.token}` };
  await (await fetch(`${server.url}/api/v1/articles/424242`, { headers })).text();
  const metrics = await (await fetch(`${server.url}/metrics`, { headers })).text();
  expect(metrics).toMatch(/^newsvane_articles 2$/m);
  expect(metrics).toMatch(/^process_resident_memory_bytes \d+/m);
  expect(metrics).toMatch(/_count\{.*route="\/api\/v1\/articles\/:id".*status="404".*\} 1$/m);
  expect(metrics).not.toContain('/424242');
});

test('the doctor says what is wrong and what to do', async () => {
  expect([1e8, 1e9, 1e10].map((free) => judgeRoom('/', free).level)).toEqual([
    'fault',
    'warning',
    'ok',
  ]);
  await server.db.update(articles).set({ firstSeenAt: new Date(daysAgo(-2)) });
  const { stdout, exitCode } = await newsvane(['doctor'], server);
  expect(stdout).toMatch(/^ok +Database +M/m);
  expect(stdout).toMatch(/^fault +Clock +It has gone back.*\n +Switch on time/m);
  expect(stdout).toMatch(/^warning +Sources +None is switched on/m);
  expect(exitCode).toBe(1);
});

test('a command whose reader has left ends as it would have', async () => {
  const { stderr } = await newsvane(['doctor'], { env: server.env, unread: true });
  expect(stderr).toBe('newsvane: There is a fault in: clock.\n');
});
