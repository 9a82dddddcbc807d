import { listAlerts } from '@newsvane/shared/api/alerts';
import { listSources, updateSource } from '@newsvane/shared/api/sources';
import * as api from '@newsvane/shared/api/watches';
import { runTask } from '@newsvane/shared/collect/run-task';
import { siteOfRequest } from '@newsvane/shared/sites/addresses';
import { DAY, HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { deliveries } from '../../server/src/channels/tables';
import { commentPages } from '../../server/src/crawl/comments/tables';
import { leaseForBrowser } from '../../server/src/crawl/queue/turns';
import { toCollectorTask } from '../../server/src/crawl/queue/wire';
import { checkResults } from '../../server/src/crawl/results/check';
import { handIn } from '../../server/src/crawl/results/hand-in';
import { sources } from '../../server/src/crawl/sources/tables';
import { sendDueDigests } from '../../server/src/watches/alerts/digests';
import { requestWatchedComments } from '../../server/src/watches/comments';
import { takeTurn } from '../demo/collector';
import { startTestServer } from '../support/server';
import { addressOf } from './answer';
import { portalFetcher } from './fetcher';
import { html, json, script } from './http';
import { LOGIN_COOKIE } from './sites/accounts';

const BRAND = '栖霞乳业';
const OPEN_SITES = ['sina', 'tencent', 'thepaper', 'netease', 'eastmoney'];
const TROUBLE = [
  `${BRAND}生产的一批巴氏鲜奶被多名消费者投诉有异味，云澜市市场监管局已经抽样送检，结果将在一周内公布。`,
  '公司表示，涉事批次共一万两千瓶，已通知全部门店暂停销售，消费者可以凭小票退款。',
];

const article = (site, serial, title, paragraphs) => ({
  site,
  serial,
  title,
  paragraphs,
  source: '云澜日报',
  publishedAt: new Date(Date.now() - HOUR),
  counts: { views: 900, comments: 2 },
  unlisted: true,
});
const world = {
  articles: [
    ...['sina', 'tencent', 'netease', 'sohu', 'ifeng'].map((site) =>
      article(site, 1, `${BRAND}鲜奶被投诉有异味`, TROUBLE),
    ),
    article('sina', 2, '望潮湿地迎来越冬候鸟', [
      '望潮湿地今年迎来三万只越冬候鸟，比去年多出两成。',
      '保护区已经增设了六个观测点，并暂停了部分水域的捕捞。',
    ]),
  ],
};

let server;
let time = 0;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

const tick = (milliseconds) => new Date((time = Math.max(time, Date.now()) + milliseconds));

async function collect(from = world) {
  while (await takeTurn(server.db, from, tick(5 * SECOND)));
  await server.settled();
}

const save = (query, fields) =>
  server.api(api.createWatch, { body: { name: query, query, ...fields } });
const searchesOf = async (params) => (await server.api(api.getWatch, { params })).searches;
const storiesOf = async (params) =>
  (await server.api(api.listWatchStories, { params, query: {} })).stories;

test('a brand that is on no list is found on five sites, alerts once, and has its comments kept', async () => {
  const watch = await save(BRAND, { searchSites: OPEN_SITES });
  expect(watch.searches).toMatchObject(
    OPEN_SITES.map((site) => ({ site, words: BRAND, lastAnsweredAt: null })),
  );
  await collect();

  const [story, ...others] = await storiesOf(watch);
  expect(others).toEqual([]);
  expect(story.sites.toSorted()).toEqual(OPEN_SITES.toSorted());
  expect(story.totals.comments).toBe(6);
  for (const search of await searchesOf(watch)) {
    expect(search).toMatchObject({ failure: null, lastAnsweredAt: expect.any(String) });
  }
  await expect
    .poll(() => server.api(listAlerts, { query: { watchId: watch.id } }), { timeout: 30_000 })
    .toMatchObject({ alerts: [{ title: `${BRAND}鲜奶被投诉有异味`, triggers: ['newStory'] }] });
  expect(JSON.stringify(await server.api(listSources, {}))).not.toContain(BRAND);

  const params = (await server.db.select().from(sources)).find(({ words }) => words);
  await expect(
    server.api(updateSource, { params, body: { enabled: false } }),
  ).rejects.toMatchObject({ status: 404 });

  await requestWatchedComments(server.db, new Date());
  await collect();
  const { pages } = await server.api(api.listStoryComments, { params: story });
  expect(pages.map((page) => page.article.site).toSorted()).toEqual(['netease', 'sina']);
  for (const { comments } of pages) {
    expect(comments).toMatchObject([
      { text: '希望尽快给出说法。', likes: 12 },
      { text: '回复@…: 同意' },
    ]);
  }
  expect(JSON.stringify(await server.db.select().from(commentPages))).not.toContain('云澜读者');

  await server.api(api.deleteWatch, { params: watch });
  expect((await server.db.select().from(sources)).filter(({ words }) => words)).toEqual([]);
});

test('searches keep to their site’s pace, and come again on their schedule', async () => {
  const asked = [];
  const noting = (_request, _world, now) => void asked.push(now.getTime());
  const observed = { ...world, routes: { 'i.news.qq.com/gw/pc_search/result': noting } };
  tick(MINUTE);
  const watch = await save('甲牌 OR 乙牌 OR 丙牌', { searchSites: ['tencent'] });
  for (let turn = 0; turn < 10; turn++) await takeTurn(server.db, observed, tick(10 * SECOND));
  expect(asked.map((at) => at - asked[0])).toEqual([0, 30 * SECOND, 60 * SECOND]);
  expect(await searchesOf(watch)).toMatchObject(
    Array.from({ length: 3 }, () => ({ hitCount: 0, failure: null })),
  );
  tick(30 * MINUTE);
  await collect(observed);
  expect(asked).toHaveLength(4);
  await server.api(api.deleteWatch, { params: watch });
});

test('Weibo waits for a browser, and its posts come with that browser’s login', async () => {
  const watch = await save(BRAND, { searchSites: ['weibo'] });
  await collect();
  expect(await searchesOf(watch)).toMatchObject([
    { waitingForBrowser: true, lastAnsweredAt: null },
  ]);

  const browser = { id: 1, name: 'browser' };
  const [{ tasks }] = await leaseForBrowser(server.db, browser, ['weibo'], tick(SECOND));
  const result = await runTask(toCollectorTask(tasks[0]), {
    fetch: portalFetcher(world, { cookie: LOGIN_COOKIE }),
  });
  await handIn(server.db, browser, checkResults([result]).results, tick(SECOND));
  await server.settled();
  const posts = (await storiesOf(watch))
    .flatMap(({ articles }) => articles)
    .filter(({ site }) => site === 'weibo');
  expect(posts).toMatchObject([
    { title: `#${BRAND}鲜奶被投诉有异味# 怎么看？`, publishedAt: expect.any(String) },
  ]);
});

test('a digest says that a site did not answer', async () => {
  tick(MINUTE);
  const watch = await save('丁牌', {
    searchSites: ['sina'],
    digestTimes: ['08:00'],
    channels: [{ type: 'browser' }],
  });
  await collect({ ...world, broken: ['https://search.sina.com.cn/'] });
  expect(await searchesOf(watch)).toMatchObject([
    { failure: { cause: 'server-error' }, hitCount: null },
  ]);
  await sendDueDigests(server.db, new Date(Date.now() + DAY));
  const [{ message }] = await server.db.select().from(deliveries);
  expect(message.items[0].title).toBe('新浪新闻的搜索没有应答');
});

test("Sohu's comments come without their authors too", async () => {
  const url = addressOf(world.articles.find(({ site }) => site === 'sohu'));
  const task = { id: 1, kind: 'counter', url, commentsOnly: true };
  const { comments } = await runTask(task, { fetch: portalFetcher(world) });
  expect(comments).toEqual([
    { text: '希望尽快给出说法。', likes: 12 },
    { text: '回复@…: 同意', likes: 3 },
  ]);
});

test.each([
  ['tencent', json({ ret: 400 }), 'captcha'],
  ['eastmoney', script('found({"result":{"passportWeb":[]}})'), 'forbidden'],
  ['weibo', json({ ok: -100 }), 'login'],
  ['netease', html('<html><body><p>系统维护中</p></body></html>'), 'format'],
  ['sina', json({ code: 1, data: { list: null } }), 'format'],
  ['thepaper', json({ code: 10_304, data: { list: [] } }), 'format'],
])('a refusal by %s is a failure, and never no mentions', async (site, refusal, cause) => {
  const requests = [];
  const fetch = portalFetcher({ articles: [], routes: { '*': () => refusal } }, { requests });
  const result = await runTask({ id: 1, kind: 'search', url: '', site, words: BRAND }, { fetch });
  expect(result).toMatchObject({ outcome: 'failed', failure: { cause } });
  // A browser asks only for what an adapter declares.
  expect(requests.map(({ url }) => siteOfRequest(url.href)?.id)).toEqual([site]);
});
