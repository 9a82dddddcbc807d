import {
  addSource,
  deleteSource,
  editSource,
  exportOpml,
  followSource,
  importOpml,
  previewSource,
} from '@newsvane/shared/api/own-sources';
import { createClient } from '@newsvane/shared/api/client';
import { listSources, runSource, updateSource } from '@newsvane/shared/api/sources';
import { leaseTasks, postTaskResults } from '@newsvane/shared/api/tasks';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../../test/support/server';
import { createToken } from '../../accounts/tokens';
import { articles } from '../../articles/tables';
import { hosts, tasks } from '../queue/tables';
import { leaseForServer } from '../queue/turns';
import { sources } from './tables';

const HOST = 'news.example.com:8443';
const url = `https://${HOST}/local/?token=secret`;

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());
beforeEach(async () => {
  for (const table of [tasks, sources]) await server.db.delete(table);
});

async function take(...sites: string[]) {
  await server.db.update(hosts).set({ freeAt: new Date(0), pausedUntil: null });
  const { batches } = await server.api(leaseTasks, { body: { sites } });
  return batches.flatMap((batch) => batch.tasks);
}

const give = (task, result: object) =>
  server.api(postTaskResults, {
    body: {
      sentAt: new Date().toJSON(),
      results: [{ outcome: 'done', taskId: task.id, ...result }],
    },
  });
const fail = (task, cause: string) =>
  give(task, { outcome: 'failed', failure: { cause, message: 'Why' } });
const ownSources = async () => (await server.api(listSources, {})).sources.filter(({ own }) => own);

test('a browser follows a site, twice at once or again later, and there is one source', async () => {
  const token = await createToken(server.db, 'collector', 'browser');
  const api = createClient({ baseUrl: server.url, token });
  const body = { url, name: '云澜', selectors: { links: 'ul a' } };
  const [{ id }, twin] = await Promise.all([
    api(followSource, { body }),
    api(followSource, { body }),
  ]);
  expect(twin.id).toBe(id);

  await server.api(updateSource, { params: { id }, body: { enabled: false } });
  await api(followSource, { body: { url: `${url.replace('https', 'http')}#top`, inTab: true } });
  expect(await ownSources()).toMatchObject([{ id, enabled: true, own: { ...body, inTab: true } }]);
  await expect(api(addSource, { body })).rejects.toMatchObject({ status: 403 });
  await expect(server.api(addSource, { body })).rejects.toMatchObject({ code: 'source-exists' });
});

test('its run, articles and counts go only to a browser that holds exactly its host', async () => {
  const rules = { selectors: { views: '.reads' }, inTab: true };
  const { id } = await server.api(addSource, { body: { url, ...rules } });
  const takeOne = async () => {
    await server.db.update(hosts).set({ freeAt: new Date(0) });
    const later = new Date(Date.now() + 180_000);
    const forServer = (await leaseForServer(server.db, 9, later)).map(({ host }) => host);
    expect(forServer).not.toContain(HOST);
    expect(await take('example.com', 'news.example.com', 'netease')).toEqual([]);
    const taken = await take(HOST);
    expect(taken).toHaveLength(1);
    return taken[0];
  };

  const run = await takeOne();
  expect(run).toMatchObject({ kind: 'own-source', url, ...rules });
  const article = { url: `https://${HOST}/1.html`, title: '青川大桥通车', body: '今天通车。' };
  await give(run, { listed: [article], found: { format: 'page', url, title: '本地新闻' } });
  expect(await ownSources()).toMatchObject([{ state: 'ok', own: { name: '本地新闻' } }]);

  const page = await takeOne();
  expect(page).toMatchObject({ kind: 'article', url: article.url, ...rules });
  await give(page, { article });
  const counter = await takeOne();
  expect(counter).toMatchObject({ kind: 'counter', url: article.url, ...rules });
  await give(counter, {});

  const waiting = async () =>
    (await server.db.select().from(tasks)).filter(({ state }) => state === 'waiting');
  expect(await waiting()).toMatchObject(Array(3).fill({ details: rules }));
  await server.api(deleteSource, { params: { id } });
  expect(await waiting()).toEqual([]);
  expect(await server.db.select().from(articles)).toMatchObject([{ title: article.title }]);
});

test('new rules try the articles again that the old ones could not read', async () => {
  const { id } = await server.api(addSource, { body: { url } });
  const listed = [{ url: `https://${HOST}/2.html`, title: '更多本地新闻' }];
  await give((await take(HOST))[0], { listed, found: { format: 'page', url } });
  await fail((await take(HOST))[0], 'not-article');

  await server.api(editSource, { params: { id }, body: { url, name: '只改名' } });
  expect(await take(HOST)).toEqual([]);
  const selectors = { body: '#text' };
  await server.api(editSource, { params: { id }, body: { url, selectors } });
  await give((await take(HOST))[0], { listed });
  expect(await take(HOST)).toMatchObject([{ kind: 'article', selectors }]);
});

test.each([
  ['not-article', true],
  ['network', false],
])("a feed's entry is kept when its page fails with %s", async (cause, hasBody) => {
  await server.api(addSource, { body: { url } });
  const entry = { url: `https://${HOST}/${cause}`, title: `快讯 ${cause}`, summary: '大桥通车。' };
  await give((await take(HOST))[0], { listed: [entry], found: { format: 'feed', url } });
  await fail((await take(HOST))[0], cause);
  const stored = await server.db.select().from(articles);
  expect(stored.find(({ title }) => title === entry.title)).toMatchObject({ hasBody });
});

test("a topic goes to a browser that was granted Weibo, and its curve isn't asked for twice", async () => {
  const { id, site } = await server.api(addSource, { body: { url: '＃青川大桥＃' } });
  expect(site).toBe('weibo');
  const [run] = await take('weibo');
  const readings = [
    { url: run.url, title: '青川大桥', topicViews: 9, observedAt: new Date().toJSON() },
  ];
  await give(run, { readings, counterKeys: { curve: 'read' } });
  await server.api(runSource, { params: { id } });
  expect(await take('weibo')).toMatchObject([{ kind: 'own-source', keys: { curve: 'read' } }]);
});

test.each([
  [{ url: '青川大桥' }, 'must be a web address or a #topic#'],
  [{ url: 'file:///tmp/feed.xml' }, 'must be a web address or a #topic#'],
  [{ url: 'https://me:secret@example.com/' }, 'must not hold a user name or a password'],
  [{ url, selectors: { views: 'a[' } }, 'The selector for views is not valid CSS.'],
])('%j is refused', async (body, reason) => {
  await expect(server.api(addSource, { body })).rejects.toThrow(reason);
});

test("a viewer is not shown the token in a source's address", async () => {
  await server.api(addSource, { body: { url } });
  const token = await createToken(server.db, 'viewer', 'reader');
  const shown = await createClient({ baseUrl: server.url, token })(listSources, {});
  expect(shown.sources[0].own.url).toBe(`https://${HOST}`);
});

test('a packaged list cannot be edited or deleted', async () => {
  const params = { id: (await server.api(listSources, {})).sources[0].id };
  await expect(server.api(deleteSource, { params })).rejects.toMatchObject({ code: 'packaged' });
  await expect(server.api(editSource, { params, body: { url } })).rejects.toMatchObject({
    code: 'packaged',
  });
});

test('a server that does not collect previews nothing', async () => {
  const preview = server.api(previewSource, { body: { url: 'http://127.0.0.1:1/' } });
  await expect(preview).rejects.toMatchObject({ code: 'not-collecting' });
});

test('OPML comes in from another reader, and goes out and in again with nothing lost', async () => {
  const opml = `<opml version="1.0"><body><outline text="新闻">
    <outline type="rss" text="云澜 &amp; 栖梧" xmlUrl="https://example.com/rss?a=1&amp;b=2"/>
    <outline type="rss" title="同一个" xmlUrl="http://example.com/rss?a=1&amp;b=2"/>
    <outline type="rss" text="坏的" xmlUrl="ftp://example.com/rss"/></outline></body></opml>`;
  expect(await server.api(importOpml, { body: { opml } })).toMatchObject({
    added: 1,
    known: 1,
    rejected: [{ name: '坏的' }],
  });

  const selectors = { links: 'ul > a[href$=".html"]' };
  const { id } = await server.api(addSource, { body: { url, selectors, inTab: true } });
  const schedule = { kind: 'daily', times: ['08:00'] };
  await server.api(updateSource, { params: { id }, body: { enabled: false, schedule } });
  const settings = async () =>
    (await ownSources()).map(({ own, enabled, schedule }) => ({ own, enabled, schedule }));
  const before = await settings();
  expect(before[0].own).toMatchObject({
    name: '云澜 & 栖梧',
    url: 'https://example.com/rss?a=1&b=2',
  });

  const headers = { authorization: `Bearer ${server.token}` };
  const exported = await (await fetch(server.url + exportOpml.path, { headers })).text();
  for (const table of [tasks, sources]) await server.db.delete(table);
  await server.api(importOpml, { body: { opml: exported } });
  expect(await settings()).toEqual(before);
  await expect(server.api(importOpml, { body: { opml: '<rss/>' } })).rejects.toMatchObject({
    code: 'not-opml',
  });
});
