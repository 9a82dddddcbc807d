import { taskResult } from '@newsvane/shared/api/tasks';
import { runTask } from '@newsvane/shared/collect/run-task';
import { siteOfRequest } from '@newsvane/shared/sites/addresses';
import { pastedAddress } from '@newsvane/shared/sites/pasted';
import { findList, findSite } from '@newsvane/shared/sites/registry';
import { listAddress, siteOfTask } from '@newsvane/shared/sites/tasks';
import { HOUR } from '@newsvane/shared/values/time';
import { describe, expect, test } from 'vitest';
import { addressOf } from './answer';
import { portalFetcher } from './fetcher';
import { fourReports, inventedWorld } from './news/invented';
import { LOGIN_COOKIE } from './sites/accounts';
import { countsAt, PORTAL_IDS } from './world';

const present = new Date('2026-03-12T09:00:00Z');
const now = () => present;

/** Runs a task as a browser would, and checks that it would be allowed every request. */
async function run(world, fields, options = {}) {
  const task = { id: 1, ...fields };
  const requests = [];
  const result = await runTask(task, {
    fetch: portalFetcher(world, { now, requests, ...options }),
    now,
  });
  const asked = requests.filter(({ url }) => !url.hostname.startsWith('passport.'));
  expect(siteOfTask(task)).toBeDefined();
  for (const { url } of asked) expect(siteOfRequest(url.href), url.href).toBe(siteOfTask(task));
  return taskResult.parse(JSON.parse(JSON.stringify(result)));
}

const listTask = (site, list) => ({
  kind: 'list',
  site,
  list,
  url: listAddress(findList(site, list)),
});

describe.each(PORTAL_IDS)('%s', (site) => {
  const world = inventedWorld(present);
  const articles = world.articles.filter((article) => article.site === site);

  test('its recommended lists find every article under its canonical address', async () => {
    const found = new Map();
    for (const list of findSite(site).lists.filter(({ recommended }) => recommended)) {
      const result = await run(world, listTask(site, list.id));
      expect(result.survey.fallback).toBeUndefined();
      for (const { url, title } of result.listed) found.set(url, title);
    }
    expect(found).toEqual(new Map(articles.map((one) => [addressOf(one), one.title])));
  });

  test('every page gives its article, and no reading from its unfilled counts', async () => {
    for (const article of articles) {
      const { title, source, publishedAt, paragraphs } = article;
      const url = addressOf(article);
      expect(await run(world, { kind: 'article', url })).toMatchObject({
        article: { url, title, source, publishedAt, body: paragraphs.join('\n') },
        readings: [],
      });
    }
  });
});

test.each([
  ['ifeng', { comments: 40, participants: 700 }],
  ['netease', { comments: 40, participants: 700, likes: 9 }],
  ['sina', { comments: 40, participants: 700 }],
  ['sohu', { views: 123_456, comments: 40, likes: 9 }],
])("%s's counter gives exactly what that site counts", async (site, figures) => {
  const counts = { views: 123_456, comments: 40, participants: 700, likes: 9 };
  const world = { articles: fourReports(present).map((article) => ({ ...article, counts })) };
  const url = addressOf(world.articles.find((article) => article.site === site));
  const { counterKeys: keys } = await run(world, { kind: 'article', url });

  const { readings } = await run(world, { kind: 'counter', url, keys });
  expect(readings).toEqual([{ url, observedAt: present, ...figures }]);
});

test('a second endpoint, in GBK JSONP, stands in for a broken first', async () => {
  const world = { articles: fourReports(present), broken: ['https://gw.m.163.com/'] };
  const { title, publishedAt } = world.articles[1];
  expect(await run(world, listTask('netease', 'latest'))).toMatchObject({
    listed: [{ title, publishedAt }],
    survey: { itemCount: 1, newestItemAt: publishedAt, fallback: { cause: 'server-error' } },
  });
});

test('a list behind a login says so, and answers with the cookie', async () => {
  const world = { articles: fourReports(present), loginOnly: ['https://feed.mix.sina.com.cn/'] };
  const task = listTask('sina', 'latest');
  expect(await run(world, task)).toMatchObject({ failure: { cause: 'login' } });
  expect((await run(world, task, { cookie: LOGIN_COOKIE })).listed).toHaveLength(1);
});

test('the invented counters start at nothing and never fall', () => {
  for (const article of inventedWorld(present).articles) {
    const views = Array.from(
      { length: 100 },
      (_, hour) => countsAt(article, new Date(article.publishedAt.getTime() + hour * HOUR)).views,
    );
    expect(views[0]).toBe(0);
    expect(views).toEqual(views.toSorted((a, b) => a - b));
  }
});

test.each(['weibo', 'baidu', 'toutiao', 'zhihu'])('%s gives ranks and no pages', async (site) => {
  const { listed, readings } = await run(inventedWorld(present), listTask(site, 'hot'));
  expect(listed).toEqual([]);
  expect(readings.length).toBeGreaterThan(3);
  expect(readings).toMatchObject(
    readings.map((_, index) => ({
      rank: index + 1,
      heat: expect.any(Number),
      list: `${site}/hot`,
    })),
  );
});

test("a pasted topic's hourly curve, across midnight, becomes its true totals, once", async () => {
  const world = inventedWorld(present);
  const topic = world.topics.find(({ title }) => title === '台风青鸾登陆望潮');
  const task = { kind: 'own-source', url: pastedAddress(`#${topic.title}#`) };

  const { readings, counterKeys: keys, found } = await run(world, task);
  expect(found).toMatchObject({ format: 'topic', title: topic.title });
  expect(readings).toHaveLength(21);
  for (const { topicViews, observedAt } of readings) {
    expect(topicViews).toBe(topic.readsAt(observedAt));
  }
  expect((await run(world, { ...task, keys })).readings).toEqual([readings.at(-1)]);
});
