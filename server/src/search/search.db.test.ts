import { postArticles } from '@newsvane/shared/api/articles';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import { deleteArticle } from '@newsvane/shared/api/reader';
import { postReadings } from '@newsvane/shared/api/readings';
import { getQueryTrend, search, suggest } from '@newsvane/shared/api/search';
import { parseQuery } from '@newsvane/shared/query/parse';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { openTestContext, startTestServer, type TestServer } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { searchStage } from './indexer';
import { searchArticles } from './search';
import { findMatches } from './searcher';
import { searchPages, searchSegments } from './tables';

const bridge = '云澜跨江大桥今日正式通车，两岸通行时间缩短到十分钟，市民排队上桥参观。';
const rows = [
  ['a.example/1', '云澜跨江大桥正式通车', bridge, '2026-01-05 08:00'],
  ['b.example/2', '云澜跨江大桥今日通车', bridge, '2026-01-05 23:30'],
  ['a.example/3', '青禾乳业年报', `${'营收增长。'.repeat(60)}公司在云澜建厂。`, '2026-01-06 00:30'],
  ['a.example/4', '产品和服务升级', '产品和服务都更好了。', '2026-01-07 09:00'],
  ['a.example/5', '春日出游', '她穿着和服走过街头。', '2026-01-07 08:00'],
].map(([address, title, body, publishedAt]) => ({
  url: `https://${address}`,
  title,
  body,
  publishedAt,
}));

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await server.api(postArticles, { body: { articles: rows } });
  const readings = [{ url: rows[2]!.url, observedAt: '2026-01-06 08:00', views: 90_000 }];
  await server.api(postReadings, { body: { readings } });
  await server.settled();
});
afterAll(() => server.close());

type Options = Omit<RequestOf<typeof search>['query'], 'q'>;
const find = (q: string, options?: Options) => server.api(search, { query: { q, ...options } });
const numbersOf = async (q: string, options?: Options) =>
  (await find(q, options)).hits.map(({ url }) => Number(url!.at(-1)));

test('results have a total, marked snippets and counts by site and Beijing day', async () => {
  const { hits, ...summary } = await find('雲澜');
  expect(summary).toEqual({
    total: 3,
    hasMore: false,
    outsideScope: 0,
    sites: [
      { site: 'a.example', count: 2 },
      { site: 'b.example', count: 1 },
    ],
    days: [
      { day: '2026-01-05', count: 2 },
      { day: '2026-01-06', count: 1 },
    ],
  });
  expect(hits[0]!.titleMarks).toEqual([[0, 2]]);
  expect(hits[2]).toMatchObject({ snippet: '…公司在云澜建厂。', snippetMarks: [[4, 6]] });
});

test('they are ordered, paged, scoped and folded', async () => {
  expect(await numbersOf('云澜', { sort: 'time' })).toEqual([3, 2, 1]);
  expect(await numbersOf('云澜', { sort: 'attention', limit: 1 })).toEqual([3]);
  expect(await find('云澜', { sort: 'time', offset: 1, limit: 1 })).toMatchObject({
    hits: [{ url: rows[1]!.url }],
    hasMore: true,
  });
  expect(await find('云澜', { site: 'a.example', from: '2026-01-06' })).toMatchObject({
    total: 1,
    outsideScope: 2,
  });
  expect(await find('云澜', { fold: 'story' })).toMatchObject({
    total: 3,
    hits: [{ matchesInStory: 2 }, { matchesInStory: 1 }],
  });
});

test('folded by attention, a story in two outlets leads a later lone article', async () => {
  const { hits } = await find('大桥 OR 春日', { fold: 'story', sort: 'attention' });
  expect(hits.map(({ matchesInStory }) => matchesInStory)).toEqual([2, 1]);
});

test('a match on word boundaries comes before one across words', async () => {
  expect(await numbersOf('和服')).toEqual([5, 4]);
});

test('a sentence that is nowhere is searched by its words, but a name or a phrase is not', async () => {
  expect(await find('大桥通车后市民参观了吗')).toMatchObject({
    total: 2,
    searchedWords: expect.arrayContaining(['大桥', '市民']),
  });
  expect(await find('"大桥通车后市民参观了吗"')).toMatchObject({ total: 0 });
  expect(await find('青禾大桥')).toMatchObject({ total: 0 });
});

test('a query that cannot be read points at the spot', async () => {
  await expect(find('云澜 (大桥')).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('云澜 ▶(大桥'),
  });
});

test('suggestions, trends and the command use the same index', async () => {
  expect(await server.api(suggest, { query: { q: '云澜 通' } })).toEqual({
    suggestions: ['云澜 通车'],
  });
  const trend = await server.api(getQueryTrend, { query: { q: '云澜' } });
  expect(trend.totals).toEqual({ views: 90_000 });
  const { stdout } = await newsvane(['search', '云澜', '-大桥', '--json'], { env: server.env });
  expect(JSON.parse(stdout)).toEqual(await find('云澜 -大桥'));
});

test('a deleted article is gone at once', async () => {
  const [hit] = (await find('春日')).hits;
  await server.api(deleteArticle, { params: { id: hit!.id } });
  expect(await find('春日')).toMatchObject({ total: 0 });
  await server.settled();
  expect(await find('春日')).toMatchObject({ total: 0 });
});

test('totals stay exact through edits and merges, before the index catches up and after', async () => {
  const context = await openTestContext();
  const { db } = context;
  const worker = await searchStage.open(context);
  const totalOf = async (q: string) => (await searchArticles(db, search.query.parse({ q }))).total;
  const url = (n: number) => `https://edits.example/${n}`;

  for (let n = 1; n <= 20; n++) {
    await acceptArticles(db, [{ url: url(n), title: `第${n}号`, body: '初稿'.repeat(50_000) }]);
    await worker.process(db, [n]);
  }
  expect(await db.$count(searchSegments)).toBeLessThan(10);

  await db.execute('delete from pending_work');
  await acceptArticles(db, [{ url: url(3), title: '第3号', body: '定稿' }]);
  expect([await totalOf('初稿初'), await totalOf('定稿')]).toEqual([19, 1]);
  await worker.process(db, [3]);
  await db.execute('delete from pending_work');
  expect([await totalOf('初稿初'), await totalOf('定稿')]).toEqual([19, 1]);

  await db.execute('delete from articles');
  await worker.process(db, [...Array(21).keys()]);
  expect([await db.$count(searchSegments), await db.$count(searchPages)]).toEqual([0, 0]);
  await worker.close?.();
  await context.close();
});

test('a search starts over if its segment is dropped under it, and says so if pages are lost', async () => {
  const { db, close } = await openTestContext();
  onTestFinished(close);
  const worker = await searchStage.open();
  const totalOf = async (q: string) => (await findMatches(db, parseQuery(q, 'UTC'))).length;
  await acceptArticles(db, [{ title: '云澜跨江大桥正式通车' }]);
  await worker.process(db, [1]);
  await db.execute('delete from pending_work');

  const takeSnapshot = db.transaction.bind(db);
  vi.spyOn(db, 'transaction').mockImplementationOnce(async (...args) => {
    const snapshot = await takeSnapshot(...args);
    await worker.process(db, [1]);
    return snapshot;
  });
  expect(await totalOf('大桥')).toBe(1);

  await db.delete(searchPages);
  await expect(totalOf('大桥')).rejects.toThrow('reanalyse');
  await worker.process(db, [1]);
  expect(await totalOf('大桥')).toBe(1);
  await worker.close?.();
});
