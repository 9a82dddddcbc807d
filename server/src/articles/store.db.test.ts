import { articleInput } from '@newsvane/shared/api/articles';
import { eq, inArray } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { transact } from '../db/pool';
import { pendingWork } from '../work/tables';
import { acceptArticles, acceptReadings } from './accept';
import { findArticleIds } from './aliases';
import { deleteArticles } from './remove';
import { storeArticles } from './store';
import { articleRevisions, articles, articleTexts, readings } from './tables';

let context: TestContext;
beforeAll(async () => {
  context = await openTestContext();
});
afterAll(() => context.close());

async function store(rows: object[], options = {}) {
  const inputs = rows.map((row) => articleInput.parse(row));
  return transact(context.db, (tx) => storeArticles(tx, inputs, options));
}

async function load(id: number | undefined) {
  const { db } = context;
  const [article] = await db.select().from(articles).where(eq(articles.id, id!));
  const [text] = await db.select().from(articleTexts).where(eq(articleTexts.articleId, id!));
  return {
    ...article,
    body: text?.body,
    revisions: await db.select().from(articleRevisions).where(eq(articleRevisions.articleId, id!)),
    readings: await db.select().from(readings).where(eq(readings.articleId, id!)),
    pending: await db.$count(pendingWork, eq(pendingWork.firstId, id!)),
  };
}

const idOf = async (url: string) => (await findArticleIds(context.db, [url]))[0];

describe('identity', () => {
  test('any of its names finds an article', async () => {
    const url = 'https://yunlan.example/news/1';
    const [id] = await store([{ id: 'a1', source: '云澜日报', url, title: '云澜大桥通车' }]);
    const again = await store([
      { url: 'http://yunlan.example/news/1#comments', title: '云澜大桥通车' },
      { id: 'a1', source: '云澜日报', title: '云澜大桥通车' },
      { id: 'a1', source: '云澜日报', url: `${url}-moved`, title: '云澜大桥通车' },
    ]);
    expect(again).toEqual([id, id, id]);
    expect(await idOf(`${url}-moved`)).toBe(id);
  });

  test('an id belongs to its source, and without one it joins no two addresses', async () => {
    const ids = await store([
      { id: 7, source: '甲报', title: '甲' },
      { id: 7, source: '乙报', title: '乙' },
      { id: 7, url: 'https://a.example/7', title: '丙' },
      { id: 7, url: 'https://b.example/7', title: '丁' },
    ]);
    expect(new Set(ids).size).toBe(4);
  });

  test('with no other name, source, title and Beijing day are one', async () => {
    const row = { source: '丙报', title: '今日天气' };
    const [morning, evening, nextDay] = await store([
      { ...row, publishedAt: '2026-03-01 07:00' },
      { ...row, publishedAt: '2026-03-01 23:00' },
      { ...row, publishedAt: '2026-03-02 07:00' },
    ]);
    expect(evening).toBe(morning);
    expect(nextDay).not.toBe(morning);
  });

  test('two articles that a row shows to be one keep all that either had', async () => {
    const url = 'https://yunlan.example/news/2';
    const named = { id: 't2', source: 'board' };
    await acceptReadings(context.db, [
      { ...named, title: '灯会开幕', observedAt: '2026-03-01 08:00', views: 10 },
    ]);
    await store([{ url, title: '云澜灯会今晚开幕', body: '灯会正文。' }]);
    await acceptReadings(context.db, [{ url, observedAt: '2026-03-01 09:00', views: 20 }]);

    const [id] = await store([{ ...named, url, title: '灯会开幕' }]);
    const article = await load(id);
    expect(article).toMatchObject({ url, title: '云澜灯会今晚开幕', body: '灯会正文。' });
    expect(article.readings.map((reading) => reading.views)).toEqual([10, 20]);
    expect(await idOf(url)).toBe(id);
  });

  test('the address that led to a page finds its article too', async () => {
    const [formerUrl, url] = ['https://share.example/s/x', 'https://yunlan.example/news/3'];
    const [listed] = await store([{ url: formerUrl, title: '分享的标题' }]);
    const page = { formerUrl, url, title: '页面标题', body: '正文。' };
    expect(await transact(context.db, (tx) => storeArticles(tx, [page]))).toEqual([listed]);
    expect(await load(listed)).toMatchObject({ url, site: 'yunlan.example' });
  });

  test('fifty writers of the same articles store each once', async () => {
    const rows = Array.from({ length: 20 }, (_, n) => ({
      url: `https://crowd.example/${n}`,
      title: `同时提交 ${n}`,
    }));
    const results = await Promise.all(
      Array.from({ length: 50 }, (_, n) => store(n % 2 ? rows : rows.toReversed())),
    );
    expect(new Set(results.flat()).size).toBe(20);
    expect(await context.db.$count(articles, eq(articles.site, 'crowd.example'))).toBe(20);
  });
});

describe('text', () => {
  test('is stored exactly', async () => {
    const body = `𠮷野家😀\0'"\\ ? %s ${'长'.repeat(900_000)}`;
    const [id] = await store([{ url: 'https://odd.example/1', title: '𠀀 ?', body }]);
    expect(await load(id)).toMatchObject({ title: '𠀀 ?', body });
  });

  test('an edit keeps the earlier version, and repeating either changes nothing', async () => {
    const first = { url: 'https://edit.example/1', title: '三人受伤', body: '初步消息。' };
    const second = { ...first, title: '五人受伤', body: '最新消息。' };
    const [id] = await store([first]);
    await store([second]);
    const edited = await load(id);
    expect(edited).toMatchObject({
      title: '五人受伤',
      body: '最新消息。',
      revisions: [{ title: '三人受伤', body: '初步消息。' }],
    });

    await store([second, first]);
    expect(await load(id)).toEqual(edited);
  });

  test('a headline, an excerpt or other spacing replaces no text', async () => {
    const full = { url: 'https://edit.example/2', title: '完整标题', body: '第一段。\n第二段。' };
    const [id] = await store([full]);
    await store([
      { url: full.url, title: '榜单上的短标题' },
      { ...full, body: '第一段。' },
      { ...full, body: '第一段。 第二段。' },
    ]);
    expect(await load(id)).toMatchObject({ title: full.title, body: full.body, revisions: [] });
  });

  test('a headline gains its text without counting as edited', async () => {
    const url = 'https://edit.example/3';
    const [id] = await store([{ url, title: '短标题', publishedAt: '2026-03-01' }]);
    await store([{ url, title: '页面标题', body: '正文。', publishedAt: '2026-03-01 08:30' }]);
    expect(await load(id)).toMatchObject({
      title: '页面标题',
      newsTime: new Date('2026-03-01T00:30Z'),
      revisions: [],
    });
  });
});

describe('readings', () => {
  test('date an undated article by its earliest sighting, in any order', async () => {
    const row = { url: 'https://list.example/1', title: '榜单词条', rank: 3 };
    await acceptReadings(context.db, [{ ...row, observedAt: '2026-03-02 10:00' }]);
    await acceptReadings(context.db, [{ ...row, observedAt: '2026-03-01 10:00' }]);
    expect((await load(await idOf(row.url))).newsTime).toEqual(new Date('2026-03-01T02:00Z'));
  });

  test('of one moment combine the same way in either order', async () => {
    const pair = [
      { views: 5, rank: 9 },
      { views: '1.2万', comments: 0, rank: 4 },
    ];
    for (const [n, figures] of [pair, pair.toReversed()].entries()) {
      const row = { url: `https://list.example/m${n}`, title: '词条', source: '热榜' };
      for (const figure of figures) {
        await acceptReadings(context.db, [{ ...row, observedAt: '2026-03-01 10:00', ...figure }]);
      }
      expect((await load(await idOf(row.url))).readings).toMatchObject([
        { list: '热榜', views: 12_000, comments: 0, likes: null, rank: 4 },
      ]);
    }
  });
});

test('bad rows are rejected by name and the others are stored', async () => {
  const good = { url: 'https://mixed.example/ok', title: '好的一行' };
  const rejected = await acceptArticles(context.db, [
    { url: good.url },
    good,
    { title: '半个\ud83d' },
    { title: '日期', publishedAt: '01/02/2026' },
    { title: '链接', url: 'javascript:alert(1)' },
    null,
  ]);
  expect(rejected.map(({ index, reason }) => [index, reason])).toEqual([
    [0, 'title: is missing'],
    [2, expect.stringContaining('lone surrogate')],
    [3, expect.stringContaining('publishedAt: "01/02/2026" is not a clear time')],
    [4, expect.stringContaining('url: must be an address')],
    [5, 'must be an object'],
  ]);

  const observedAt = '2026-03-01 10:00';
  const badReadings = await acceptReadings(context.db, [
    { url: 'https://mixed.example/unknown', observedAt, views: 1 },
    { url: good.url, observedAt, views: -1 },
    { url: good.url, observedAt: '9999-01-01', views: 1 },
    { url: good.url, observedAt },
    { url: good.url, observedAt, views: 1 },
  ]);
  expect(badReadings.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('names no stored article'),
    expect.stringContaining('views: "-1" is not between'),
    expect.stringContaining('is in the future'),
    expect.stringContaining('has none of the figures'),
  ]);
  expect((await load(await idOf(good.url))).readings).toHaveLength(1);
});

test('an article is "only captured" until something else supplies it', async () => {
  const row = { url: 'https://read.example/1', title: '读到的文章' };
  const [id] = await store([row], { captured: true });
  await acceptReadings(context.db, [{ url: row.url, observedAt: '2026-03-01 10:00', views: 1 }]);
  expect((await load(id)).onlyCaptured).toBe(true);
  await store([row]);
  expect((await load(id)).onlyCaptured).toBe(false);
});

test('deleting leaves nothing but work for the stages', async () => {
  const url = 'https://gone.example/1';
  const ids = await store([{ url, title: '将被删除', body: '正文。' }]);
  await context.db.delete(pendingWork).where(inArray(pendingWork.firstId, ids));
  await transact(context.db, (tx) => deleteArticles(tx, ids));
  const { pending, ...left } = await load(ids[0]);
  expect(left).toEqual({ body: undefined, revisions: [], readings: [] });
  expect(pending).toBeGreaterThan(0);
  expect(await idOf(url)).toBeUndefined();
});

test("a reading with only a source and title finds that week's latest article of the name", async () => {
  const row = { source: '松岭台', title: '松岭天气早报' };
  const [monday, tuesday] = await store([
    { ...row, publishedAt: '2026-03-02 07:00' },
    { ...row, publishedAt: '2026-03-03 07:00' },
  ]);
  await acceptReadings(context.db, [
    { ...row, observedAt: '2026-03-02 23:00', views: 1 },
    { ...row, observedAt: '2026-03-05 09:00', views: 2 },
  ]);
  expect((await load(monday)).readings).toMatchObject([{ views: 1 }]);
  expect((await load(tuesday)).readings).toMatchObject([{ views: 2 }]);
  expect(await context.db.$count(articles, eq(articles.title, row.title))).toBe(2);
});
