import { addSource } from '@newsvane/shared/api/own-sources';
import { enableSites, listSources } from '@newsvane/shared/api/sources';
import { findStoryOfPage, getStoryTrend, listStories } from '@newsvane/shared/api/stories';
import { HOUR, SECOND } from '@newsvane/shared/values/time';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { queueRun } from '../../server/src/crawl/sources/runs';
import { readSources } from '../../server/src/crawl/sources/sources';
import { takeTurn } from '../demo/collector';
import { startTestServer, type TestServer } from '../support/server';
import { addressOf } from './answer';
import { inventedWorld } from './news/invented';
import { heatAt } from './world';

const HOT_LISTS = ['baidu', 'tencent', 'toutiao', 'weibo', 'zhihu'];
const TOPIC = '台风青鸾登陆望潮';

const present = new Date(Date.now() - HOUR);
const invented = inventedWorld(present);
const topic = invented.topics.find(({ title }) => title === TOPIC);
const report = {
  ...invented.articles.find(({ title }) => /台风.*青鸾.*登陆/.test(title)),
  site: 'tencent',
};
const world = { articles: [report], topics: [topic] };

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

async function collectOnce(): Promise<void> {
  for (const source of await readSources(server.db)) {
    if (source.enabled) await queueRun(server.db, source, present);
  }
  let time = present.getTime();
  while (await takeTurn(server.db, world, new Date(time))) time += 10 * SECOND;
  await server.settled();
}

async function trendOf(url: string) {
  const { story } = await server.api(findStoryOfPage, { body: { url } });
  return { story, ...(await server.api(getStoryTrend, { params: { id: story.id }, query: {} })) };
}

test("a pasted topic's total and its earlier hours reach its story", async () => {
  const { own } = await server.api(addSource, { body: { url: `#${TOPIC}#` } });
  await collectOnce();

  const { story, figures } = await trendOf(own.url);
  expect(story.totals).toEqual({ topicViews: topic.readsAt(present) });
  const curve = figures.find(({ figure }) => figure === 'topicViews').total;
  expect(new Set(curve.filter(Boolean)).size).toBeGreaterThan(15);
  expect((await server.api(listSources, {})).sources[0]).toMatchObject({
    state: 'ok',
    own: { name: TOPIC, format: 'topic' },
  });
});

test("each hot list's rank and heat reach the story's trend", async () => {
  await server.api(enableSites, { body: { sites: HOT_LISTS } });
  await collectOnce();

  const { story, lists } = await trendOf(addressOf(report));
  expect(story.sites.toSorted()).toEqual(HOT_LISTS);
  const latest = Object.fromEntries(
    lists.map(({ list, rank, heat }) => [list, [rank.findLast(Boolean), heat.findLast(Boolean)]]),
  );
  const readsInHour = (lag: number) => {
    const end = present.getTime() - lag * HOUR;
    return topic.readsAt(new Date(end)) - topic.readsAt(new Date(end - HOUR));
  };
  expect(latest).toEqual({
    'weibo/hot': [1, readsInHour(0)],
    'toutiao/hot': [1, readsInHour(0.5)],
    'baidu/hot': [1, readsInHour(1)],
    'zhihu/hot': [1, Math.round(readsInHour(3) / 10_000) * 10_000],
    'tencent/hot': [1, heatAt(report, present)],
  });
  const { stories } = await server.api(listStories, { query: {} });
  expect(stories[0].indexParts.lists).toBeGreaterThan(0);
});
