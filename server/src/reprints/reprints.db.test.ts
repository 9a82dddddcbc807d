import { deleteArticle, getArticle } from '@newsvane/shared/api/reader';
import { getArticleReprints, getStoryReprints } from '@newsvane/shared/api/reprints';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { acceptArticles } from '../articles/accept';
import { articles } from '../articles/tables';

const title = '星河手机召回十万台问题电池';
const body =
  '星河手机今天宣布召回十万台问题电池。公司称，部分电芯的隔膜存在缺陷，长时间充电可能过热。用户可以在官网输入序列号查询，并到任意门店免费更换，维修期间门店提供备用机。';
const ownReport =
  '记者走访三家星河手机门店发现，召回消息传出以后，前来更换问题电池的顾客排起长队。店员说库存只够支撑两天，后面登记的顾客需要等到下个星期，有人当场要求退货。';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.close());

async function send(source: string, time: string, text = body) {
  const row = { id: source, source, title, body: text, publishedAt: `2024-05-${time}` };
  expect(await acceptArticles(server.db, [row])).toEqual([]);
  await server.settled();
  const [stored] = await server.db.select().from(articles).where(eq(articles.source, source));
  return { params: { id: stored!.id } };
}

/** The original's source, then those of its reprints. */
async function familyOf(article: { params: { id: number } }) {
  const { family } = await server.api(getArticleReprints, article);
  return family && [family.original, ...family.reprints].map(({ source }) => source);
}

test('the earliest by news time is the original, through late copies, edits and deletions', async () => {
  const portal = await send('portal', '01 10:00', `${body}责任编辑：何远`);
  expect(await familyOf(portal)).toBeNull();

  const wire = await send('wire', '01 08:00');
  const paper = await send('paper', '01 09:00', ownReport);
  const weekly = await send('weekly', '12 08:00');
  expect(await familyOf(portal)).toEqual(['wire', 'portal', 'weekly']);
  expect(await familyOf(weekly)).toEqual(['wire', 'portal', 'weekly']);
  expect(await familyOf(paper)).toBeNull();

  const { story } = await server.api(getArticle, wire);
  expect((await server.api(getArticle, weekly)).story?.id).not.toBe(story?.id);
  const { families } = await server.api(getStoryReprints, { params: { id: story!.id } });
  expect(families).toMatchObject([
    {
      original: { source: 'wire' },
      reprints: [{ overlap: expect.closeTo(0.9, 1) }, { overlap: 1 }],
    },
  ]);

  await server.api(deleteArticle, wire);
  await server.settled();
  expect(await familyOf(weekly)).toEqual(['portal', 'weekly']);

  await send('portal', '01 10:00', ownReport);
  expect(await familyOf(portal)).toEqual(['paper', 'portal']);
  expect(await familyOf(weekly)).toBeNull();
  await expect(server.api(getArticleReprints, wire)).rejects.toMatchObject({ status: 404 });
});
