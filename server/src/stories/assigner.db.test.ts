import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { stories } from './tables';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

test('reports of one event share a story', async () => {
  const titles = ['云岭大桥今晨正式通车', '雲嶺大橋正式通車', '星河手机召回十万台电池'];
  await acceptArticles(
    server.db,
    titles.map((title) => ({ title, publishedAt: '2025-03-01 08:00' })),
  );
  await expect.poll(() => server.db.$count(stories), { timeout: 15_000 }).toBeGreaterThan(0);
  const rows = await server.db.select().from(stories);
  expect(rows.map((row) => row.articleCount)).toEqual([2, 1]);
});
