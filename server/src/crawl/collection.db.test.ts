import { randomUUID } from 'node:crypto';
import { postArticles } from '@newsvane/shared/api/articles';
import { postCaptures, undoCapture } from '@newsvane/shared/api/captures';
import { cancelTasks, listTasks, retryTasks } from '@newsvane/shared/api/monitor';
import { enableSites, listSources, runSource, updateSource } from '@newsvane/shared/api/sources';
import { leaseTasks, postTaskResults, type Task } from '@newsvane/shared/api/tasks';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { and, isNotNull } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { deleteArticles } from '../articles/remove';
import { articleRevisions, articles, readings } from '../articles/tables';
import { captures } from './captures/tables';
import { enqueue, isWaiting, makeDue } from './queue/enqueue';
import { hosts, tasks } from './queue/tables';
import { articleTask } from './results/follow-ups';
import { sources } from './sources/tables';

const URL = 'https://www.163.com/dy/article/KAAAAAAA00000001.html';
const article = { url: URL, title: '青川大桥通车', body: '青川大桥今天上午正式通车。' };
const ago = (milliseconds: number) => new Date(Date.now() - milliseconds).toISOString();

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());
beforeEach(async () => {
  const { db } = server;
  const stored = await db.select().from(articles);
  await deleteArticles(
    db,
    stored.map(({ id }) => id),
  );
  for (const table of [tasks, sources, captures]) await db.delete(table);
});

async function take(): Promise<Task[]> {
  await server.db.update(hosts).set({ freeAt: new Date(0), pausedUntil: null });
  const { batches } = await server.api(leaseTasks, { body: { sites: ['netease'] } });
  return batches.flatMap((batch) => batch.tasks);
}

const give = (task: Task | undefined, result: object, sentAt = ago(0)) =>
  server.api(postTaskResults, {
    body: { sentAt, results: [{ outcome: 'done', taskId: task?.id, ...result }] },
  });
const fail = (task: Task | undefined, cause: string) =>
  give(task, { outcome: 'failed', failure: { cause, message: 'Why' } });

async function hotList() {
  const { sources } = await server.api(listSources, {});
  return sources.find(({ site, list }) => site === 'netease' && list === 'hot')!;
}

async function switchHotList(enabled: boolean) {
  const params = { id: (await hotList()).id };
  await server.api(updateSource, { params, body: { enabled } });
  return params;
}

describe('a source', () => {
  test('is off until switched on, and then due at once', async () => {
    expect(await hotList()).toMatchObject({ state: 'off', nextRunAt: null });
    expect(await take()).toEqual([]);
    await server.api(enableSites, { body: { sites: ['netease', 'sina'] } });
    expect(await take()).toMatchObject([
      { kind: 'list', site: 'netease', list: 'hot' },
      { kind: 'list', site: 'netease', list: 'latest' },
    ]);
    const unknown = server.api(enableSites, { body: { sites: ['nowhere'] } });
    await expect(unknown).rejects.toThrow('There is no site "nowhere".');
  });

  test('leads to its articles, once, and to their counters, again and again', async () => {
    const params = await switchHotList(true);
    const listed = [{ url: `${URL}?f=share`, publishedAt: ago(HOUR) }];
    await give((await take())[0], { listed });
    const nextRunAt = Date.parse((await hotList()).nextRunAt!);
    expect((nextRunAt - Date.now()) / MINUTE).toBeCloseTo(15, 0);

    const [page] = await take();
    expect(page).toMatchObject({ kind: 'article', url: URL });
    await give(page, { article });
    const [stored] = await server.db.select().from(articles);
    expect(stored?.publishedAt?.toISOString()).toBe(listed[0]?.publishedAt);

    const [counter] = await take();
    expect(counter).toMatchObject({ kind: 'counter', url: URL });
    await give(counter, { readings: [{ url: URL, comments: 5, observedAt: ago(0) }] });

    await server.api(runSource, { params });
    await give((await take())[0], { listed });
    expect(await take()).toEqual([]);
    await makeDue(server.db, isWaiting, new Date());
    expect((await take()).map(({ kind }) => kind).sort()).toEqual(['article', 'counter', 'list']);
  });

  test('reads its articles again, and notices an edit, a takedown and a return', async () => {
    await switchHotList(true);
    await give((await take())[0], { listed: [{ url: URL }] });
    await give((await take())[0], { article });
    async function atAge(ageMs: number) {
      await server.db.update(articles).set({ newsTime: new Date(ago(ageMs)) });
      await makeDue(server.db, and(isWaiting, isNotNull(tasks.sourceId)), new Date());
      return (await take()).find(({ kind }) => kind === 'article');
    }
    const takenDownAt = async () => (await server.db.select().from(articles))[0]?.takenDownAt;

    const edited = { ...article, body: '青川大桥推迟通车。', publishedAt: ago(3 * HOUR) };
    await give(await atAge(3 * HOUR), { article: edited });
    expect(await server.db.select().from(articleRevisions)).toHaveLength(1);
    await fail(await atAge(13 * HOUR), 'gone');
    expect(await takenDownAt()).toBeInstanceOf(Date);
    await give(await atAge(3 * DAY), { article: { ...edited, publishedAt: ago(3 * DAY) } });
    expect(await takenDownAt()).toBeNull();

    await switchHotList(false);
    expect(await atAge(8 * DAY)).toBeUndefined();
  });

  test('is failing while its list answers but none of its articles does', async () => {
    const params = await switchHotList(true);
    const listed = [{ url: URL }];
    async function run() {
      await server.api(runSource, { params });
      const list = (await take()).find(({ kind }) => kind === 'list');
      await give(list, { listed });
      return hotList();
    }
    await run();
    await fail((await take())[0], 'not-article');
    expect(await run()).toMatchObject({ state: 'failing', failure: { cause: 'not-article' } });

    await server.api(retryTasks, { body: {} });
    await give((await take())[0], { article });
    expect(await run()).toMatchObject({ state: 'ok', failure: null });
  });

  test('fetches nothing more once it is switched off', async () => {
    await switchHotList(true);
    await give((await take())[0], { listed: [{ url: URL }] });
    await switchHotList(false);
    expect(await take()).toEqual([]);
  });

  test('says what is wrong with it, and recovers', async () => {
    const params = await switchHotList(true);
    const stateAfter = async (run: (task?: Task) => Promise<unknown>) => {
      await server.api(runSource, { params });
      await run((await take())[0]);
      const { state, failure } = await hotList();
      return [state, failure?.cause];
    };
    const survey = (newestItemAt?: string) => ({ itemCount: 9, fingerprint: 'a', newestItemAt });

    expect(await stateAfter((task) => fail(task, 'login'))).toEqual(['failing', 'login']);
    expect(await stateAfter((task) => give(task, { listed: 7 }))).toEqual(['failing', 'format']);
    const [old, fresh] = [survey(ago(9 * DAY)), survey(ago(HOUR))];
    expect(await stateAfter((task) => give(task, { survey: old }))).toEqual(['stale', undefined]);
    expect(await stateAfter((task) => give(task, { survey: fresh }))).toEqual(['ok', undefined]);

    await server.db.update(sources).set({ unchangedSince: new Date(ago(9 * DAY)) });
    const frozen = await stateAfter((task) => give(task, { survey: survey() }));
    expect(frozen).toEqual(['stale', undefined]);
  });
});

test('the monitor cancels and retries an article, and shows no token of a feed', async () => {
  await switchHotList(true);
  await give((await take())[0], { listed: [{ url: URL }] });
  expect(await server.api(cancelTasks, { body: {} })).toEqual({ count: 1 });
  expect(await take()).toEqual([]);
  expect(await server.api(retryTasks, { body: {} })).toEqual({ count: 1 });
  expect(await take()).toMatchObject([{ url: URL }]);

  const feed = articleTask('https://feed.example/secret/rss', new Date());
  await enqueue(server.db, [{ ...feed, kind: 'list' }]);
  const waiting = await server.api(listTasks, { query: { state: 'waiting', host: feed.host } });
  expect(waiting.tasks).toMatchObject([{ url: 'https://feed.example' }]);
});

describe('a capture', () => {
  const readAt = Date.now() - HOUR;
  function capture(receipt: string, clockError = 0, views = 7) {
    const capturedAt = new Date(readAt + clockError + views).toISOString();
    const sent = { receipt, article, capturedAt, figures: { views } };
    return server.api(postCaptures, { body: { sentAt: ago(-clockError), captures: [sent] } });
  }
  const undo = async (receipt: string) =>
    (await server.api(undoCapture, { body: { receipt } })).removed;

  test('is timed by the server clock, and adds nothing when repeated', async () => {
    const receipt = randomUUID();
    await Promise.all([capture(receipt, DAY), capture(receipt, DAY)]);
    await capture(receipt, DAY);
    const rows = await server.db.select().from(readings);
    expect(rows).toMatchObject([{ views: 7 }]);
    expect((rows[0]!.observedAt.getTime() - readAt) / MINUTE).toBeCloseTo(0, 0);

    await capture(receipt, DAY, 9000);
    expect(await server.db.select().from(readings)).toMatchObject([{ views: 7 }, { views: 9000 }]);
  });

  test('is followed only while its site is switched on, and can still be undone', async () => {
    const receipt = randomUUID();
    await capture(receipt);
    expect(await take()).toEqual([]);

    await switchHotList(true);
    const counter = (await take()).find(({ kind }) => kind === 'counter');
    const result = { readings: [{ url: URL, comments: 3, observedAt: ago(DAY) }] };
    await give(counter, result, ago(DAY));
    await give(counter, result, ago(DAY + 5000));
    expect(await server.db.$count(readings)).toBe(2);

    expect(await undo(receipt)).toBe(true);
    await capture(receipt);
    expect(await server.db.$count(articles)).toBe(0);
    expect(await server.db.$count(tasks, isWaiting)).toBe(0);
  });

  test('leaves an article that another reader or a script supplied', async () => {
    const [first, second, third] = [randomUUID(), randomUUID(), randomUUID()];
    await capture(first);
    await capture(second);
    expect([await undo(first), await undo(first), await undo(second)]).toEqual([
      false,
      false,
      true,
    ]);

    await capture(third);
    await server.api(postArticles, { body: { articles: [article] } });
    expect(await undo(third)).toBe(false);
    expect(await server.db.$count(articles)).toBe(1);
  });

  test('is read again as it ages, while its counter is', async () => {
    await capture(randomUUID());
    const seenAt = new Date(ago(3 * HOUR));
    await server.db.update(articles).set({ newsTime: seenAt, firstSeenAt: seenAt });
    await switchHotList(true);
    const counter = (await take()).find(({ kind }) => kind === 'counter');
    await give(counter, {});
    expect(await take()).toContainEqual(expect.objectContaining({ kind: 'article', url: URL }));
  });

  test('is marked taken down when its page has gone as well as its counter', async () => {
    await capture(randomUUID());
    await switchHotList(true);
    await fail(
      (await take()).find(({ kind }) => kind === 'counter'),
      'gone',
    );
    expect(await server.db.select().from(articles)).toMatchObject([{ takenDownAt: null }]);
    await fail((await take())[0], 'gone');
    const [stored] = await server.db.select().from(articles);
    expect(stored?.takenDownAt).toBeInstanceOf(Date);
  });
});
