import {
  explainPlacement,
  mergeStories,
  moveArticle,
  renameStory,
  splitStory,
} from '@newsvane/shared/api/corrections';
import { getWords, reanalyse, setWords } from '@newsvane/shared/api/words';
import { and, eq, inArray, sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { deleteArticles } from '../articles/remove';
import { articles } from '../articles/tables';
import { markPending } from '../work/pending';
import { readLedger } from './ledger';
import { resolveStoryId } from './redirects';
import { articleTerms, stories, storyArticles, storyLedger, storyRedirects } from './tables';

const BRIDGE = [
  '云岭大桥今晨正式通车',
  '雲嶺大橋正式通車 兩岸車程縮短',
  '云岭大桥通车首日迎来车流',
];
const RECALL = ['星河手机召回十万台问题电池', '星河手机宣布召回问题电池', '星河手机电池召回启动'];
const BRIDGE_TEXT =
  '本报云岭3月1日电（记者林小满）历时四年建设的云岭大桥今晨正式通车。大桥全长2300米，两岸车程由两小时缩短到五分钟。';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

// Each test has a year of its own, far from the others' stories.
let year = 1990;
beforeEach(() => {
  year++;
});

/** Stores articles under short names, or edits them, and waits for their stories. */
async function send(rows: Record<string, string | object>) {
  const sent = Object.entries(rows).map(([name, row]) => ({
    id: `${year}-${name}`,
    publishedAt: `${year}-03-01 08:00`,
    ...(typeof row === 'string' ? { title: row } : row),
  }));
  expect(await acceptArticles(server.db, sent)).toEqual([]);
  await server.settled();
}

async function find(name: string) {
  const [row] = await server.db
    .select({ articleId: articles.id, story: stories })
    .from(articles)
    .innerJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .innerJoin(stories, eq(stories.id, storyArticles.storyId))
    .where(eq(articles.externalId, `${year}-${name}`));
  return row!;
}
const storyOf = async (name: string) => (await find(name)).story;
const idOf = async (name: string) => (await find(name)).articleId;

/** Such as `ab c`: the articles of each story, by name. */
async function grouping(names: string) {
  const groups = new Map<number, string>();
  for (const name of names) {
    const { id } = await storyOf(name);
    groups.set(id, (groups.get(id) ?? '') + name);
  }
  return [...groups.values()].join(' ');
}

async function analyseAgain() {
  await server.api(reanalyse, {});
  await server.settled();
}

describe('assigning', () => {
  test('describes a story from its headlines and texts', async () => {
    await send({
      a: BRIDGE[1]!,
      b: { title: BRIDGE[0], body: BRIDGE_TEXT, publishedAt: `${year}-03-01 09:30` },
      c: RECALL[0]!,
    });
    expect(await grouping('abc')).toBe('ab c');
    const story = await storyOf('a');
    expect(story).toMatchObject({
      articleCount: 2,
      extract: BRIDGE_TEXT.slice(BRIDGE_TEXT.indexOf('历时')),
      firstAt: new Date(`${year}-03-01T00:00Z`),
      lastAt: new Date(`${year}-03-01T01:30Z`),
    });
    expect(BRIDGE).toContain(story.title);
    expect(story.keywords.join()).toMatch(/云岭|雲嶺/);
  });

  test('an article that gains its body moves, and the link to its old story follows', async () => {
    await send({ a: { title: BRIDGE[0], body: BRIDGE_TEXT }, b: BRIDGE[2]!, c: '天堑变通途' });
    const former = await storyOf('c');
    expect(former.articleCount).toBe(1);
    await send({ c: { title: '天堑变通途', body: BRIDGE_TEXT } });
    expect(await grouping('abc')).toBe('abc');
    expect(await resolveStoryId(server.db, former.id)).toBe((await storyOf('a')).id);
  });

  test('when a merged story forms again, its old link leads to it', async () => {
    await send({ a: { title: BRIDGE[0], body: BRIDGE_TEXT }, b: BRIDGE[2]!, c: '天堑变通途' });
    const former = await storyOf('c');
    await send({ c: { title: '天堑变通途', body: BRIDGE_TEXT } });
    expect(await grouping('abc')).toBe('abc');
    await send({ c: { title: '天堑变通途', body: '峡谷索道春节起免费，山民赶集不再绕行。' } });
    expect(await grouping('abc')).toBe('ab c');
    expect(await resolveStoryId(server.db, former.id)).toBe((await storyOf('c')).id);
  });

  test('a link that knows no article, as older ones do, goes on with its story', async () => {
    await send({ a: BRIDGE[0]!, b: RECALL[0]! });
    const [kept, gone] = [await storyOf('a'), await storyOf('b')];
    await server.db.insert(storyRedirects).values({ formerId: 900_000, storyId: gone.id });
    await server.api(mergeStories, { params: { id: kept.id }, body: { storyIds: [gone.id] } });
    expect(await resolveStoryId(server.db, 900_000)).toBe(kept.id);
  });

  test('an edit keeps the id of a story of one', async () => {
    await send({ a: RECALL[0]! });
    const { id } = await storyOf('a');
    await send({ a: { title: RECALL[1], body: '星河手机今天宣布召回部分电池。' } });
    expect(await storyOf('a')).toMatchObject({ id, title: RECALL[1] });
  });

  test('the same words a month later are another story', async () => {
    await send({ a: BRIDGE[0]!, b: { title: BRIDGE[0], publishedAt: `${year}-04-01 08:00` } });
    await send({ c: BRIDGE[2]! });
    expect(await grouping('abc')).toBe('ac b');
  });

  test('a deleted article leaves its story, and an emptied story goes', async () => {
    await send({ a: BRIDGE[0]!, b: BRIDGE[2]! });
    const { id } = await storyOf('a');
    await deleteArticles(server.db, [await idOf('a')]);
    await server.settled();
    expect(await storyOf('b')).toMatchObject({ id, articleCount: 1, title: BRIDGE[2] });
    await deleteArticles(server.db, [await idOf('b')]);
    await server.settled();
    expect(await resolveStoryId(server.db, id)).toBeUndefined();
  });

  test('a title without a word gets a story of its own', async () => {
    await send({ a: '？！', b: '🙂', c: '的' });
    expect(await grouping('abc')).toBe('a b c');
  });
});

describe('corrections', () => {
  test('a merge outlasts arrivals and re-analysis, and both links work', async () => {
    await send({ a: BRIDGE[0]!, b: RECALL[0]! });
    const [kept, gone] = [await storyOf('a'), await storyOf('b')];
    await server.api(renameStory, { params: { id: gone.id }, body: { name: '本周关注' } });
    await server.api(mergeStories, { params: { id: kept.id }, body: { storyIds: [gone.id] } });
    await send({ c: BRIDGE[0]! });
    await analyseAgain();
    expect(await grouping('abc')).toBe('abc');
    expect(await storyOf('b')).toMatchObject({ id: kept.id, articleCount: 3, title: '本周关注' });
    expect(await resolveStoryId(server.db, gone.id)).toBe(kept.id);
  });

  test('a split that undoes a merge takes the link back', async () => {
    await send({ a: BRIDGE[0]!, b: RECALL[0]!, c: RECALL[1]! });
    const [params, gone] = [{ id: (await storyOf('a')).id }, await storyOf('b')];
    await server.api(mergeStories, { params, body: { storyIds: [gone.id] } });
    const body = { articleIds: [await idOf('b'), await idOf('c')] };
    const { storyId } = await server.api(splitStory, { params, body });
    expect(await resolveStoryId(server.db, gone.id)).toBe(storyId);
    expect(await resolveStoryId(server.db, params.id)).toBe(params.id);
  });

  test('the halves of a split are never merged again', async () => {
    await send({ a: BRIDGE[0]!, b: BRIDGE[0]! });
    const { id } = await storyOf('a');
    const body = { articleIds: [await idOf('b')] };
    const { storyId } = await server.api(splitStory, { params: { id }, body });
    await send({ c: BRIDGE[0]!, d: RECALL[0]!, b: { title: BRIDGE[0], body: BRIDGE_TEXT } });
    await analyseAgain();
    expect([(await storyOf('a')).id, (await storyOf('b')).id]).toEqual([id, storyId]);
    expect([id, storyId]).toContain((await storyOf('c')).id);
    expect((await storyOf('d')).articleCount).toBe(1);
  });

  test('a moved article stays where it was put', async () => {
    await send({ a: BRIDGE[0]!, b: BRIDGE[2]!, c: RECALL[0]! });
    const params = { id: await idOf('b') };
    await server.api(moveArticle, { params, body: { storyId: (await storyOf('c')).id } });
    await analyseAgain();
    expect(await grouping('abc')).toBe('a bc');
    expect(await server.api(explainPlacement, { params })).toMatchObject({
      settled: true,
      score: null,
    });
  });

  test('a name stays until it is taken back', async () => {
    await send({ a: RECALL[0]! });
    const params = { id: (await storyOf('a')).id };
    await server.api(renameStory, { params, body: { name: '电池风波' } });
    await send({ b: RECALL[1]!, c: RECALL[2]! });
    expect(await storyOf('c')).toMatchObject({ ...params, title: '电池风波' });
    expect(RECALL).toContain(
      (await server.api(renameStory, { params, body: { name: null } })).title,
    );
  });

  test('corrections that cannot be made are refused', async () => {
    await send({ a: BRIDGE[0]!, b: RECALL[0]! });
    const params = { id: (await storyOf('a')).id };
    const split = async (name: string) =>
      server.api(splitStory, { params, body: { articleIds: [await idOf(name)] } });
    await expect(split('a')).rejects.toMatchObject({ status: 400, code: 'whole-story' });
    await expect(split('b')).rejects.toMatchObject({ status: 409, code: 'not-in-story' });
    await expect(
      server.api(mergeStories, { params, body: { storyIds: [999_999] } }),
    ).rejects.toMatchObject({ status: 404 });
    expect(await grouping('ab')).toBe('a b');
  });

  test('corrections made while articles pour in leave every count right', async () => {
    await send({ a: BRIDGE[0]!, b: RECALL[0]! });
    const [bridge, recall] = [await storyOf('a'), await storyOf('b')];
    const copies = (from: number) =>
      Object.fromEntries(
        Array.from({ length: 40 }, (_, index) => [from + index, [BRIDGE, RECALL][index % 2]![0]!]),
      );
    await Promise.all([
      send(copies(0)),
      server.api(mergeStories, { params: { id: bridge.id }, body: { storyIds: [recall.id] } }),
      send(copies(40)),
    ]);
    const members = await server.db.$count(storyArticles, eq(storyArticles.storyId, bridge.id));
    expect(await storyOf('b')).toMatchObject({ id: bridge.id, articleCount: members });
    expect(members).toBe(82);
  });

  test('says why an article is in its story', async () => {
    await send({ a: 'OpenLark发布开源翻译模型', b: 'OpenLark开源翻译模型今日上线' });
    const why = await server.api(explainPlacement, { params: { id: await idOf('b') } });
    expect(why.score).toBeGreaterThanOrEqual(why.threshold);
    expect(why.sharedWords[0]!.word).toBe('OpenLark');
    expect(why.sharedWords.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
    expect(why.closest?.articleId).toBe(await idOf('a'));
  });
});

test('a long story is reanalysed a few days at a time, and stays whole', async () => {
  const days = [1, 2, 3, 4, 5, 6, 7, 8];
  const rowOf = (day: number) => ({
    title: BRIDGE[0],
    body: BRIDGE_TEXT,
    publishedAt: `${year}-03-0${day} 08:00`,
  });
  await send(Object.fromEntries(days.map((day) => [day, rowOf(day)])));
  const story = await storyOf('1');
  expect(story.articleCount).toBe(days.length);
  const ids = await Promise.all(days.map((day) => idOf(String(day))));

  await server.db.update(storyLedger).set({ generation: sql`${storyLedger.generation} + 1` });
  const { generation } = await readLedger(server.db);
  const isReadAgain = and(
    inArray(articleTerms.articleId, ids),
    eq(articleTerms.generation, generation),
  );
  const counts = [];
  for (const id of ids) {
    await markPending(server.db, ['stories'], [id]);
    await server.settled();
    counts.push(await server.db.$count(articleTerms, isReadAgain));
    expect(await storyOf('8')).toMatchObject({ id: story.id, articleCount: days.length });
  }
  expect(counts).toEqual([3, 4, 5, 6, 7, 8, 8, 8]);
});

test('reanalyse applies the own words and stop words to what is stored', async () => {
  const label = '【澜沧夜航船观察室独家栏目】';
  await send({ a: `${label}春茶`, b: `${label}秋蟹`, c: '叮叮很饱开出首店' });
  expect(await grouping('abc')).toBe('ab c');
  const before = [await storyOf('a'), await storyOf('c')];

  const body = { words: ['叮叮很饱', label.slice(1, -1)], stopWords: [label.slice(1, -1)] };
  await server.api(setWords, { body });
  expect(await server.api(getWords, {})).toEqual(body);
  const result = await newsvane(['reanalyse'], { env: server.env });
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^Analysed \d+/) });

  expect(await grouping('abc')).toBe('a b c');
  expect([(await storyOf('a')).id, (await storyOf('b')).id]).toContain(before[0]!.id);
  expect(await storyOf('c')).toMatchObject({ id: before[1]!.id });
  expect((await storyOf('c')).keywords).toContain('叮叮很饱');
});
