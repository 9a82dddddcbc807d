import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listAlerts } from '@newsvane/shared/api/alerts';
import { postArticles } from '@newsvane/shared/api/articles';
import { createChannel, listChannels, listDeliveries } from '@newsvane/shared/api/channels';
import { createClient } from '@newsvane/shared/api/client';
import { mergeStories, splitStory } from '@newsvane/shared/api/corrections';
import { setMark } from '@newsvane/shared/api/marks';
import { postReadings } from '@newsvane/shared/api/readings';
import { enableSites } from '@newsvane/shared/api/sources';
import { findStoryOfPage } from '@newsvane/shared/api/stories';
import { listTokens, revokeToken } from '@newsvane/shared/api/team';
import * as api from '@newsvane/shared/api/watches';
import { reanalyse } from '@newsvane/shared/api/words';
import { readFeed } from '@newsvane/shared/collect/own/feed';
import { BEIJING_OFFSET, DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { and, eq, isNotNull } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startServices } from '../../../test/channels/services';
import { newsvane } from '../../../test/support/cli';
import { startTestServer } from '../../../test/support/server';
import { users } from '../accounts/tables';
import { createToken } from '../accounts/tokens';
import { createUser } from '../accounts/users';
import { articles as storedArticles } from '../articles/tables';
import { deliveries } from '../channels/tables';
import { sources } from '../crawl/sources/tables';
import { raiseAlerts } from './alerts/alerter';
import { sendDueDigests } from './alerts/digests';
import { noticeBrokenSources } from './alerts/source-notices';
import { matchSearchesToOwners } from './dormancy';
import { addWatch } from './save';
import { alerts, watchMatches } from './tables';

const RECALL = [
  '宣布召回三万辆电动轿车',
  '因制动助力泵存在缺陷，公司即日起召回三万辆电动轿车，并免费更换部件。',
];
const PLANT = [
  '云澜新工厂正式投产',
  '位于云澜港区的新工厂今天投产，年产能二十万台，将带来四千个岗位。',
];
const PATIENT = { timeout: 30_000 };

let server;
let services;
beforeAll(async () => {
  [server, services] = await Promise.all([
    startTestServer({ NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' }),
    startServices(),
  ]);
});
afterAll(() => Promise.all([server.close(), services.close()]));

const ago = (milliseconds) => new Date(Date.now() - milliseconds).toISOString();
const clock = (fromNow) => ago(-fromNow - BEIJING_OFFSET).slice(11, 16);

let serial = 0;
function report(brand, [title, body], fields = {}) {
  const url = `https://outlet${++serial}.example/${serial}.html`;
  return {
    url,
    title: brand + title,
    body: `${brand}消息：${body}`,
    publishedAt: ago(MINUTE),
    ...fields,
  };
}

/** Analyses what has come, and judges it without the usual moment's wait. */
async function settle() {
  await server.settled();
  await server.db
    .update(watchMatches)
    .set({ dueAt: new Date(0) })
    .where(isNotNull(watchMatches.dueAt));
  await raiseAlerts(server.db);
}

async function post(...articles) {
  await server.api(postArticles, { body: { articles } });
  await settle();
  return articles;
}

async function read({ url }, figures) {
  await server.api(postReadings, { body: { readings: [{ url, observedAt: ago(0), ...figures }] } });
  await settle();
}

const watch = (query, fields = {}) =>
  server.api(api.createWatch, { body: { name: query ?? '关注', query, ...fields } });
const storyOf = async ({ url }) => (await server.api(findStoryOfPage, { body: { url } })).story.id;
const alertsOf = async ({ id }) =>
  (await server.api(listAlerts, { query: { watchId: id } })).alerts.toReversed();
const triggersOf = async (which) => (await alertsOf(which)).map(({ triggers }) => triggers.join());
const storiesOf = async (params, query = {}) =>
  (await server.api(api.listWatchStories, { params, query })).stories;
const messages = async (kind) =>
  (await server.db.select().from(deliveries))
    .map(({ message }) => message)
    .filter((one) => one.kind === kind);

test('by default a story alerts once, by itself, with its outlets and its link', async () => {
  const created = await watch('青鸾', {
    channels: [{ type: 'webhook', url: `${services.url}/webhook` }],
  });
  expect(created).toMatchObject({ searches: [], channels: [{ type: 'webhook' }] });
  const articles = [report('青鸾', RECALL), report('青鸾', RECALL)];
  await server.api(postArticles, { body: { articles } });
  await expect.poll(() => services.received, PATIENT).toHaveLength(1);
  const { items, ...message } = JSON.parse(services.received[0].shown);
  expect(message).toMatchObject({ kind: 'alert', watch: { id: created.id, name: '青鸾' } });
  expect(items).toMatchObject([
    { title: articles[0].title, story: { articleCount: 2 }, riskWords: ['召回'] },
  ]);
  expect(articles.map(({ url }) => url)).toContain(items[0].url);

  await post(report('青鸾', RECALL), articles[0]);
  await read(articles[0], { views: 900_000, rank: 1 });
  expect(await triggersOf(created)).toEqual(['newStory']);
  await post(report('青鸾', PLANT));
  expect(await triggersOf(created)).toEqual(['newStory', 'newStory']);
  expect((await server.api(api.getWatch, { params: created })).unread).toBe(2);
  await server.api(api.markWatchRead, { params: created });
  expect((await server.api(api.getWatch, { params: created })).unread).toBe(0);
});

test('thresholds alert as a story escalates, and neither a merge nor an edit repeats them', async () => {
  const body = { name: '玄鹤', query: '玄鹤', alerts: { views: 1000, hotList: true } };
  const created = await watch('玄鹤', body);
  const [first, second] = await post(
    report('玄鹤', ['航空开通极地航线', '首班客机昨夜起飞，全程十一小时。']),
    report('玄鹤', ['董事会改选完成', '九名董事获得连任，任期三年。']),
  );
  await read(first, { views: 1200 });
  await read(first, { views: 3000 });
  expect(await triggersOf(created)).toEqual(['newStory', 'newStory', 'views']);
  expect((await alertsOf(created))[2].lines).toContain('阅读 1200');

  const [kept, merged] = [await storyOf(second), await storyOf(first)];
  await server.api(mergeStories, { params: { id: kept }, body: { storyIds: [merged] } });
  await server.api(api.updateWatch, { params: created, body: { ...body, query: '玄鹤 -招聘' } });
  await read(second, { views: 10 });
  expect(await storyOf(first)).toBe(await storyOf(second));
  await read(second, { views: 2500, rank: 20, list: 'weibo/hot' });
  expect((await triggersOf(created)).slice(3)).toEqual(['hotList,views']);
});

test("comments alert when the story's total reaches the number, and again at fivefold", async () => {
  const created = await watch('银杏', { alerts: { newStory: false, comments: 100 } });
  const news = ['小区电梯故障困人', '六名住户被困四十分钟，物业称主板老化，已经安排更换。'];
  const [first, second] = await post(report('银杏', news), report('银杏', news));
  const alertsAfter = async (article, comments) => {
    await read(article, { comments });
    return triggersOf(created);
  };
  expect(await alertsAfter(first, 99)).toEqual([]);
  expect(await alertsAfter(second, 1)).toEqual(['comments']);
  expect(await alertsAfter(second, 400)).toEqual(['comments']);
  expect(await alertsAfter(second, 401)).toEqual(['comments', 'comments']);
});

test('a burst alerts once', async () => {
  const created = await watch('朱雀', { alerts: { newStory: false, burst: true } });
  const [article] = await post(
    report('朱雀', ['隧道发生塌方', '救援正在进行。'], { publishedAt: ago(5 * HOUR) }),
  );
  for (const hours of [4, 3, 2, 1]) {
    await read(article, { views: 100 * (5 - hours), observedAt: ago(hours * HOUR) });
  }
  expect(await triggersOf(created)).toEqual([]);
  await read(article, { views: 3_000_000, observedAt: ago(MINUTE) });
  await read(article, { views: 3_100_000 });
  expect(await triggersOf(created)).toEqual(['burst']);
});

test('old news, an imported file and a re-analysis send nothing', async () => {
  const [earlier] = await post(report('丹枫', ['银行下调存款利率', '三年期利率下调十个基点。']));
  const created = await watch('丹枫');
  await read(earlier, { views: 5 });
  await post(report('丹枫', RECALL, { publishedAt: ago(30 * DAY) }));

  const folder = await mkdtemp(join(tmpdir(), 'newsvane-watches-'));
  const rows = [
    report('丹枫', ['景区门票涨价', '旺季门票调至一百八十元。']),
    report('丹枫', ['马拉松开跑', '两万名选手参赛。'], { publishedAt: undefined }),
  ];
  await writeFile(join(folder, 'a.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
  for (const args of [['import', join(folder, 'a.jsonl')], ['reanalyse']]) {
    expect(await newsvane(args, { env: server.env })).toMatchObject({ exitCode: 0 });
  }
  await rm(folder, { recursive: true });
  const before = (await server.api(listAlerts, { query: {} })).total;
  await settle();
  expect((await server.api(listAlerts, { query: {} })).total).toBe(before);
  expect(await alertsOf(created)).toEqual([]);
  expect(await storiesOf(created)).toHaveLength(4);
  expect(await server.api(api.previewWatch, { query: { q: '丹枫' } })).toMatchObject({
    articleCount: 3,
    storyCount: 3,
  });
});

test('a re-analysis and an imported file cross no threshold', async () => {
  const [known] = await post(report('翠微', ['山火已经扑灭', '过火面积约三公顷，无人受伤。']));
  await read(known, { views: 5000 });
  const created = await watch('翠微', { alerts: { views: 1000 } });

  const old = report('翠微', ['剧院落成', '可容纳两千名观众。'], { publishedAt: ago(30 * DAY) });
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-watches-'));
  const rows = [old, { url: old.url, observedAt: ago(HOUR), views: 5000 }];
  await writeFile(join(folder, 'a.jsonl'), rows.map((row) => JSON.stringify(row)).join('\n'));
  for (const args of [['import', join(folder, 'a.jsonl')], ['reanalyse']]) {
    expect(await newsvane(args, { env: server.env })).toMatchObject({ exitCode: 0 });
  }
  await rm(folder, { recursive: true });
  await settle();
  expect((await storiesOf(created)).map(({ totals }) => totals.views)).toEqual([5000, 5000]);
  expect(await alertsOf(created)).toEqual([]);
});

test('a watch for flagged articles waits for a risk word, which may come with the text', async () => {
  const created = await watch('墨竹', { alerts: { flaggedOnly: true } });
  const headline = report('墨竹', ['奶茶回应近期传闻', ''], { body: undefined });
  await post(headline, report('墨竹', ['书店周年庆', '全场图书八折。']));
  expect(await alertsOf(created)).toEqual([]);
  await post({ ...headline, body: '市场监管局已对该门店立案。' });
  expect(await alertsOf(created)).toMatchObject([
    { lines: expect.arrayContaining(['风险词 立案：市场监管局已对该门店立案。']) },
  ]);
  expect(await storiesOf(created, { only: 'flagged' })).toMatchObject([
    { articles: [{ risks: [{ word: '立案' }] }] },
  ]);
});

test("what is marked irrelevant leaves the watch's figures, its unread count and its alerts", async () => {
  const params = await watch('紫荆', { alerts: { views: 100 } });
  const [flower, firm] = await post(
    report('紫荆', ['花进入盛花期', '植物园迎来赏花高峰。']),
    report('紫荆', ['科技发布新款芯片', '芯片采用五纳米工艺。']),
  );
  const mark = async (article, tone, handled) =>
    server.api(setMark, {
      params,
      body: { subject: 'story', subjectId: await storyOf(article), tone, handled },
    });
  await mark(flower, 'irrelevant', false);
  await mark(firm, 'negative', true);
  await read(flower, { views: 5000 });
  await read(firm, { views: 70 });

  expect(await server.api(api.getWatchTrend, { params, query: {} })).toMatchObject({
    articleCount: 1,
    totals: { views: 70 },
    tones: { negative: 1, irrelevant: 1 },
  });
  expect((await server.api(api.getWatch, { params })).unread).toBe(1);
  expect(await triggersOf(params)).toEqual(['newStory', 'newStory']);
  expect(await storiesOf(params)).toMatchObject([{ title: firm.title, mark: { handled: true } }]);
  expect(await storiesOf(params, { only: 'irrelevant' })).toMatchObject([{ title: flower.title }]);
  expect(await storiesOf(params, { only: 'unhandled' })).toEqual([]);
});

test('a followed story alerts only as it goes further', async () => {
  const news = ['大桥因货轮撞击封闭', '一艘货轮今晨撞上三号桥墩，大桥双向封闭，暂无人员伤亡。'];
  const [first] = await post(report('望潮', news), report('望潮', news));
  const created = await watch(undefined, { storyId: await storyOf(first), alerts: { outlets: 2 } });
  await post(report('望潮', news));
  expect(await triggersOf(created)).toEqual([]);
  await post(report('望潮', news));
  expect(await triggersOf(created)).toEqual(['outlets']);
  expect(await storiesOf(created)).toMatchObject([{ matchCount: 4, unread: true }]);
});

/** Takes an article into a story of its own, as an analyst does. */
async function splitOff(article) {
  const [{ id }] = await server.db
    .select({ id: storedArticles.id })
    .from(storedArticles)
    .where(eq(storedArticles.url, article.url));
  await server.api(splitStory, {
    params: { id: await storyOf(article) },
    body: { articleIds: [id] },
  });
  await settle();
}

test('what was told is not told again when its story is redrawn, split or analysed again', async () => {
  const created = await watch('白鹭', { alerts: { views: 1000 } });
  const news = ['化工厂仓库起火', '今天清晨，化工厂一座原料仓库起火，明火已被扑灭，无人受伤。'];
  const [first, second, third] = await post(...[1, 2, 3].map(() => report('白鹭', news)));
  await read(third, { views: 1200 });
  const told = ['newStory', 'views'];
  expect(await triggersOf(created)).toEqual(told);

  await post({ ...third, title: '白鹭湿地迎来越冬候鸟', body: '上万只候鸟飞抵白鹭湿地越冬。' });
  await splitOff(second);
  await server.api(reanalyse, {});
  await settle();
  const storyIds = await Promise.all([first, second, third].map(storyOf));
  expect(new Set(storyIds).size).toBe(3);
  await read(second, { views: 10 });
  await read(third, { views: 1300 });
  await post(report('白鹭', news));
  expect(await triggersOf(created)).toEqual(told);
});

test('a watch stays with the story that it follows, as others join it and leave', async () => {
  const news = ['地铁三号线开通', '三号线全长三十一公里，连接高铁站与机场。'];
  const [followed, other, itsCopy] = await post(
    report('栖霞', ['古寺大殿修缮完工', '历时三年，古寺大殿修缮完工，下月起对游客开放。']),
    report('临川', news),
    report('临川', news),
  );
  const storyId = await storyOf(followed);
  const created = await watch(undefined, { storyId, alerts: { views: 1000 } });
  const params = { id: await storyOf(other) };
  await server.api(mergeStories, { params, body: { storyIds: [storyId] } });
  await read(other, { views: 10 });
  await splitOff(followed);

  await read(itsCopy, { views: 5000 });
  expect(await triggersOf(created)).toEqual([]);
  await read(followed, { views: 1200 });
  expect(await alertsOf(created)).toMatchObject([{ storyId: await storyOf(followed) }]);
});

test('after a sleep one digest catches up, and the next has only what came since', async () => {
  const digestTimes = [clock(2 * HOUR), clock(8 * HOUR)];
  await watch('碧梧', {
    alerts: { newStory: false },
    digestTimes,
    channels: [{ type: 'browser' }],
  });
  await post(
    report('碧梧', ['大学扩招', '今年新增八个专业。']),
    report('碧梧', ['药业被处罚', '罚没两百万元。']),
  );
  const inDays = (days) => new Date(Date.now() + days * DAY);
  for (const days of [0, 3, 3]) await sendDueDigests(server.db, inDays(days));
  await post(report('碧梧', ['球队夺冠', '决赛三比一获胜。']));
  await sendDueDigests(server.db, inDays(4));
  expect((await messages('digest')).map(({ items }) => items.map(({ title }) => title))).toEqual([
    ['碧梧药业被处罚', '碧梧大学扩招'],
    ['碧梧球队夺冠'],
  ]);
});

test('a broken source tells the admin once, and again only after it has worked', async () => {
  await server.api(createChannel, { body: { settings: { type: 'browser' }, sourceNotices: true } });
  await server.api(enableSites, { body: { sites: ['weibo'] } });
  const fail = (failureCause) =>
    server.db.update(sources).set({ failureCause }).where(eq(sources.site, 'weibo'));
  const noticesAfter = async (...minutes) => {
    for (const each of minutes) {
      await noticeBrokenSources(server.db, new Date(Date.now() + each * MINUTE));
    }
    return messages('source');
  };
  await fail('login');
  expect(await noticesAfter(0, 5)).toEqual([]);
  expect(await noticesAfter(11, 60)).toMatchObject([
    {
      items: [
        {
          title: '微博 · 热搜',
          lines: [expect.stringContaining('登录已失效'), expect.any(String)],
        },
      ],
    },
  ]);
  await fail(null);
  await noticesAfter(61);
  await fail('format');
  expect(await noticesAfter(62, 73, 99)).toHaveLength(2);
});

test('the feed answers at its secret address until that is revoked', async () => {
  const params = await watch('赤霄');
  const [article] = await post(report('赤霄', ['<b>火箭</b> & 卫星\u0007升空', '发射取得成功。']));
  const { path: former } = await server.api(api.createWatchFeed, { params });
  const { path } = await server.api(api.createWatchFeed, { params });
  const feed = await (await fetch(server.url + path)).text();
  expect(feed).toContain('<title>赤霄&lt;b&gt;火箭&lt;/b&gt; &amp; 卫星 升空</title>');
  expect(readFeed(feed, server.url, new Date()).items).toMatchObject([{ url: article.url }]);
  await server.api(api.revokeWatchFeed, { params });
  for (const ended of [former, path]) expect((await fetch(server.url + ended)).status).toBe(404);
});

test("nobody reaches another's watch, alerts or channels", async () => {
  const params = await watch('私密', { channels: [{ type: 'browser' }] });
  const other = createClient({
    baseUrl: server.url,
    token: await createToken(server.db, 'admin', 'other'),
  });
  const body = { name: 'x', query: 'x', subject: 'story', subjectId: 1, tone: null, handled: true };
  const endpoints = [...Object.values(api), setMark].filter(({ path }) =>
    path?.startsWith('/api/v1/watches/:id'),
  );
  expect(endpoints).toHaveLength(9);
  for (const endpoint of endpoints) {
    await expect(other(endpoint, { params, body: endpoint.body && body })).rejects.toThrow(
      'You have no watch',
    );
  }
  await expect(
    other(api.createWatch, { body: { ...body, channels: [params.channels[0].id] } }),
  ).rejects.toThrow('You have no channel');
  expect(await other(api.listWatches, {})).toEqual({ watches: [] });
  expect((await other(listAlerts, { query: {} })).total).toBe(0);
});

const changeUser = (changes) => (id) =>
  server.db.update(users).set(changes).where(eq(users.id, id));

test.each([
  ['disabled', '白鹭', changeUser({ disabledAt: new Date() })],
  ['made a viewer', '金雕', changeUser({ role: 'viewer' })],
])('a user who is %s has no searches or alerts until that is undone', async (name, brand, bar) => {
  const { id: userId } = await createUser(server.db, { name, password: 'x', role: 'analyst' });
  const input = api.watchInput.parse({ name, query: brand, searchSites: ['sina'] });
  const id = await addWatch(server.db, `user:${userId}`, input);
  const searchesAndAlerts = async (news) => {
    await matchSearchesToOwners(server.db);
    await post(report(brand, news));
    return [
      await server.db.$count(sources, and(eq(sources.words, brand), eq(sources.enabled, true))),
      await server.db.$count(alerts, eq(alerts.watchId, id)),
    ];
  };
  await bar(userId);
  expect(await searchesAndAlerts([`${name}门店停业`, '总部尚未回应。'])).toEqual([0, 0]);
  await changeUser({ disabledAt: null, role: 'analyst' })(userId);
  const [searches, told] = await searchesAndAlerts([`${name}获得融资`, '金额为两亿元。']);
  expect(searches).toBe(1);
  expect(told).toBeGreaterThan(0);
});

test("a revoked token's watch rests, and goes on under the token that replaces it", async () => {
  const clientOf = (token) => createClient({ baseUrl: server.url, token });
  const first = clientOf(await createToken(server.db, 'analyst', 'script'));
  const created = await first(api.createWatch, {
    body: { name: 'x', query: '青雀', searchSites: ['sina'], channels: [{ type: 'browser' }] },
  });
  const idOfScript = async () =>
    (await server.api(listTokens, {})).tokens.find(({ name }) => name === 'script').id;
  const replace = (id) =>
    newsvane(['token', 'create', '--role=analyst', '--name=script', `--replaces=${id}`], {
      env: server.env,
    });
  const searchCount = async () => {
    await matchSearchesToOwners(server.db);
    return server.db.$count(sources, eq(sources.words, '青雀'));
  };

  const id = await idOfScript();
  await server.api(revokeToken, { params: { id } });
  expect(await searchCount()).toBe(0);
  const second = clientOf((await replace(id)).stdout.trim());
  expect(await searchCount()).toBe(1);
  expect(await replace(id)).toMatchObject({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('no such token'),
  });

  const third = clientOf((await replace(await idOfScript())).stdout.trim());
  await expect(second(api.listWatches, {})).rejects.toMatchObject({ status: 401 });
  expect((await third(api.listWatches, {})).watches).toMatchObject([{ id: created.id }]);
  expect((await third(listChannels, {})).channels).toEqual(created.channels);
});

test.each([
  [{ query: '(青鸾' }, 'never closed'],
  [{}, 'either a query or a storyId'],
  [{ storyId: 999_999 }, 'no story'],
  [{ query: '青鸾', searchSites: ['sohu'] }, 'no search'],
  [{ query: 'site:sina', searchSites: ['sina'] }, 'no words'],
  [{ query: '青鸾', channels: [{ type: 'webhook', url: 'ftp://example.com' }] }, 'channels.0.url'],
])('%j is refused', async (fields, reason) => {
  await expect(watch(undefined, fields)).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining(reason),
  });
});

// Last, since it moves the clock of the whole server.
test('quiet hours hold an alert until they end, and then it is sent', async () => {
  const quietHours = { from: clock(-HOUR), to: clock(22 * HOUR) };
  await watch('苍梧', { quietHours, channels: [services.settings.webhook] });
  await post(report('苍梧', ['地铁延长运营', '末班车推迟到零点。']));
  const [held] = (await server.api(listDeliveries, { query: {} })).deliveries;
  expect(held).toMatchObject({ state: 'waiting', attempts: 0, headline: '苍梧地铁延长运营' });
  expect(clock(Date.parse(held.at) - Date.now() + 1000)).toBe(quietHours.to);
  const sent = () => services.received.filter(({ shown }) => shown?.includes(held.headline));
  expect(sent()).toEqual([]);

  vi.useFakeTimers({ toFake: ['Date'], now: new Date(held.at), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  await expect.poll(sent, PATIENT).toHaveLength(1);
});
