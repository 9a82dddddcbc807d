import { mergeStories, splitStory } from '@newsvane/shared/api/corrections';
import { deleteArticle } from '@newsvane/shared/api/reader';
import { getThread } from '@newsvane/shared/api/threads';
import { eq } from 'drizzle-orm';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { articles } from '../articles/tables';
import { storyArticles } from '../stories/tables';
import { threads, threadStories } from './tables';

const NEWS = {
  leak: ['2024-03-01', '青禾乳业奶粉被检出霉菌', '青禾乳业多批次奶粉被检出霉菌，超市连夜下架。'],
  bridge: ['2024-03-02', '云岭大桥今晨正式通车', '云岭大桥今晨通车，两岸车程缩短到五分钟。'],
  apology: ['2024-03-09', '青禾乳业董事长道歉', '青禾乳业董事长就奶粉霉菌问题向消费者道歉。'],
  fine: ['2024-04-20', '青禾乳业被罚两亿元', '监管部门认定青禾乳业奶粉霉菌超标，罚款两亿元。'],
  trial: ['2024-11-05', '青禾乳业奶粉案开庭', '青禾乳业奶粉霉菌案开庭，三名高管受审。'],
} as const;
type Name = keyof typeof NEWS;

let server: TestServer;
beforeEach(async () => void (server = await startTestServer()));
afterEach(() => server.close());

async function send(...names: Name[]) {
  const rows = names.map((id) => {
    const [publishedAt, title, body] = NEWS[id];
    return { id, publishedAt, title, body };
  });
  expect(await acceptArticles(server.db, rows)).toEqual([]);
  await server.settled();
}

async function find(name: Name) {
  const [row] = await server.db
    .select({ articleId: articles.id, storyId: storyArticles.storyId })
    .from(articles)
    .innerJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .where(eq(articles.externalId, name));
  return row!;
}

async function threadOf(name: Name, query = {}) {
  await server.settled();
  const { storyId } = await find(name);
  return (await server.api(getThread, { params: { id: storyId }, query })).thread!;
}

const titlesIn = async (name: Name) => (await threadOf(name)).stories.map(({ title }) => title);
const titles = (...names: Name[]) => names.map((name) => NEWS[name][1]);

test('stories months apart form a timeline, whatever the order of arrival', async () => {
  await send('fine', 'bridge');
  await send('trial');
  await send('leak', 'apology');
  expect(await titlesIn('leak')).toEqual(titles('leak', 'apology', 'fine', 'trial'));
  expect(await titlesIn('bridge')).toEqual(titles('bridge'));
  expect(await threadOf('fine', { before: 1, after: 0 })).toMatchObject({
    storyCount: 4,
    earlier: 1,
    later: 1,
    stories: titles('apology', 'fine').map((title) => ({ title })),
  });

  const { stdout } = await newsvane(['export', 'articles'], { env: server.env });
  const rows = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  for (const row of rows) expect(row.thread).toBe((await threadOf(row.externalId)).id);

  const unknown = server.api(getThread, { params: { id: 9999 }, query: {} });
  await expect(unknown).rejects.toMatchObject({ status: 404 });
});

test('a thread follows merges, splits, edits and deletions', async () => {
  await send('leak', 'apology', 'fine', 'bridge');
  const { id } = await threadOf('leak');
  const [leak, apology, bridge] = [await find('leak'), await find('apology'), await find('bridge')];
  const params = { id: leak.storyId };

  await server.api(mergeStories, { params, body: { storyIds: [apology.storyId, bridge.storyId] } });
  expect(await threadOf('fine')).toMatchObject({ id, storyCount: 2, articleCount: 4 });
  const byOldLink = await server.api(getThread, { params: { id: bridge.storyId }, query: {} });
  expect(byOldLink.thread?.id).toBe(id);

  await server.api(splitStory, { params, body: { articleIds: [bridge.articleId] } });
  await server.api(splitStory, { params, body: { articleIds: [apology.articleId] } });
  expect(await titlesIn('fine')).toEqual(titles('leak', 'apology', 'fine'));
  expect(await titlesIn('bridge')).toEqual(titles('bridge'));

  await acceptArticles(server.db, [
    { id: 'fine', title: '樱桃迎来丰收', body: '果农忙着采摘樱桃。' },
  ]);
  expect(await titlesIn('leak')).toEqual(titles('leak', 'apology'));

  for (const name of ['leak', 'apology', 'fine', 'bridge'] as const) {
    await server.api(deleteArticle, { params: { id: (await find(name)).articleId } });
  }
  await server.settled();
  expect([await server.db.$count(threads), await server.db.$count(threadStories)]).toEqual([0, 0]);
});
