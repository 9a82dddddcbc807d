import { postArticles } from '@newsvane/shared/api/articles';
import { mergeStories, splitStory } from '@newsvane/shared/api/corrections';
import { getOverview } from '@newsvane/shared/api/overview';
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { deleteArticle, getArticle, listArticles } from '@newsvane/shared/api/reader';
import { postReadings } from '@newsvane/shared/api/readings';
import {
  findStoryOfPage,
  getCalendar,
  getStory,
  getStoryTrend,
  listStories,
} from '@newsvane/shared/api/stories';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { at } from '../../../test/support/readings';
import { startTestServer, type TestServer } from '../../../test/support/server';

let server: TestServer;
const time = (hours: number) => new Date(at(hours)).toISOString();
const DAY_ONE = { from: time(0), to: time(24) };

const BRIDGE = '青岚江大桥今日正式通车 两岸通行缩短至十分钟';
const LIBRARY = '云杉县图书馆试行夜间开放';
const STANDING = '星海棋社';
const NORTH = 'https://north.example.com/bridge.html';
const SOUTH = 'https://south.example.org/bridge.html';

const rank = async (query = {}) => server.api(listStories, { query: { ...DAY_ONE, ...query } });
const titles = async (query = {}) => (await rank(query)).stories.map(({ title }) => title);
const storyAt = async (url: string) => server.api(findStoryOfPage, { body: { url } });

beforeAll(async () => {
  server = await startTestServer();
  const articles = [
    { url: NORTH, title: BRIDGE, body: `${BRIDGE}。`, publishedAt: time(8) },
    { url: SOUTH, title: BRIDGE, publishedAt: time(9.25) },
    { url: 'https://north.example.com/library.html', title: LIBRARY, publishedAt: time(23.75) },
    { url: 'https://north.example.com/old.html', title: '旧城墙修缮完工', publishedAt: time(-240) },
  ];
  const topic = { source: '话题榜', id: 'chess', title: STANDING };
  const readings = [
    { url: NORTH, observedAt: time(12), views: 9000, comments: 40, rank: 1, list: '要闻榜' },
    { url: NORTH, observedAt: time(9), views: 500 },
    { url: NORTH, observedAt: time(11), views: 1500, rank: 30, list: '要闻榜' },
    { url: SOUTH, observedAt: time(12), views: 1000 },
    { ...topic, observedAt: time(-3), topicViews: 4e10 },
    { ...topic, observedAt: time(3), topicViews: 4e10 + 600 },
  ];
  await server.api(postArticles, { body: { articles } });
  await server.api(postReadings, { body: { readings } });
  await server.settled();
});
afterAll(() => server.close());

test('a period is ranked by its growth, and shows sums with their coverage', async () => {
  const { stories, total } = await rank();
  expect(stories.map(({ title }) => title)).toEqual([BRIDGE, LIBRARY, STANDING]);
  expect(total).toBe(3);
  expect(stories[0]).toMatchObject({
    articleCount: 2,
    sites: ['example.com', 'example.org'],
    totals: { views: 10_000, comments: 40 },
    coverage: { views: 2, comments: 1 },
    indexParts: { outlets: 2 },
  });
  expect(stories[2]).toMatchObject({
    totals: { topicViews: 4e10 + 600 },
    growth: { topicViews: 300 },
  });
  expect(stories[1]?.totals).toEqual({});
});

test('a ranking is filtered, sorted and paged', async () => {
  expect((await rank({ site: 'example.org' })).stories).toMatchObject([
    { title: BRIDGE, growth: { views: 1000 } },
  ]);
  expect(await titles({ sort: 'topicViews' })).toEqual([STANDING, BRIDGE, LIBRARY]);
  expect(await rank({ offset: 1, limit: 1 })).toMatchObject({
    total: 3,
    stories: [{ title: LIBRARY }],
  });
  expect(await titles({ from: time(23.5), to: time(23.75) })).toEqual([]);
  expect(await titles({ from: time(23.75), to: time(23.8) })).toEqual([LIBRARY]);
});

test('an empty period is an empty list, and a reversed one is refused', async () => {
  expect(await server.api(listStories, { query: {} })).toMatchObject({ total: 0, stories: [] });
  expect(await rank({ from: time(10), to: time(10) })).toMatchObject({ total: 0, stories: [] });
  await expect(rank({ from: time(30) })).rejects.toMatchObject({ status: 400 });
});

test("a page leads to its story, and the story to its whole life's trend", async () => {
  const { story } = await storyAt(`${NORTH}#comments`);
  expect(story?.articles).toMatchObject([
    { url: NORTH, totals: { views: 9000 }, bestRank: 1 },
    { url: SOUTH, totals: { views: 1000 }, bestRank: null },
  ]);
  const params = { id: story!.id };
  expect(await server.api(getStory, { params })).toEqual(story);
  const trend = await server.api(getStoryTrend, { params, query: {} });
  expect(trend.axis.start).toBe(time(8));
  expect(trend.score.growth).toEqual({ views: 10_000, comments: 40 });
  expect(trend.lists.map(({ list }) => list)).toEqual(['要闻榜']);

  expect(await storyAt('https://north.example.com/unseen.html')).toEqual({
    articleId: null,
    story: null,
  });
  await expect(server.api(getStory, { params: { id: 999 } })).rejects.toMatchObject({
    status: 404,
  });
});

test('the reader lists articles and shows their readings', async () => {
  const page = await server.api(listArticles, { query: { ...DAY_ONE, limit: 2 } });
  expect(page).toMatchObject({
    total: 3,
    articles: [{ title: LIBRARY }, { url: SOUTH, story: { articleCount: 2 } }],
  });
  const article = await server.api(getArticle, {
    params: { id: (await storyAt(NORTH)).articleId! },
  });
  expect(article.body).toBe(`${BRIDGE}。`);
  expect(article.readings).toEqual([
    { observedAt: time(9), list: null, figures: { views: 500 } },
    { observedAt: time(11), list: '要闻榜', figures: { views: 1500, rank: 30 } },
    { observedAt: time(12), list: '要闻榜', figures: { views: 9000, comments: 40, rank: 1 } },
  ]);
});

test('the overview counts to the minute, and finds what was rising at its end', async () => {
  const overview = await server.api(getOverview, { query: { from: time(-24.5), to: time(12) } });
  expect(overview.rising.map(({ title }) => title)).toEqual([BRIDGE]);
  expect(overview.words.length).toBeGreaterThan(0);
  expect(overview.articles).toBe(3);

  const late = await server.api(getOverview, { query: { from: time(9.1), to: time(47.9) } });
  expect(late).toMatchObject({ articles: 2, articlesBefore: 2, rising: [] });
  expect(late.volume.map(({ site, counts }) => [site, counts.indexOf(1)])).toEqual([
    ['example.com', 4],
    ['example.org', 0],
  ]);
});

test("the calendar's days follow the time zone", async () => {
  expect((await server.api(getCalendar, {})).periods).toEqual([
    { from: time(-24), to: time(24), articles: 4 },
    { from: time(-240), to: time(-216), articles: 1 },
  ]);
  await server.api(updatePreferences, { body: { timeZone: 'Asia/Tokyo' } });
  expect((await server.api(getCalendar, {})).periods[0]).toMatchObject({
    from: time(-25),
    to: time(47),
  });
});

test('a merge followed by a split gives the same sums and curves', async () => {
  const shown = async () => {
    await server.settled();
    return (await rank()).stories.map(({ id: _id, keywords: _keywords, ...story }) => story);
  };
  const before = await shown();
  const [bridge, , standing] = (await rank()).stories.map(({ id }) => ({ id }));
  const { articles } = await server.api(getStory, { params: standing! });

  await server.api(mergeStories, { params: bridge!, body: { storyIds: [standing!.id] } });
  expect(await shown()).toMatchObject([
    { totals: { views: 10_000, topicViews: 4e10 + 600 } },
    { title: LIBRARY },
  ]);
  expect(await server.api(getStory, { params: standing! })).toMatchObject(bridge!);

  await server.api(splitStory, {
    params: bridge!,
    body: { articleIds: articles.map(({ id }) => id) },
  });
  expect(await shown()).toEqual(before);
});

test('a deleted article leaves the sums', async () => {
  await server.api(deleteArticle, { params: { id: (await storyAt(SOUTH)).articleId! } });
  await server.settled();
  expect((await rank()).stories[0]).toMatchObject({ articleCount: 1, totals: { views: 9000 } });
});
