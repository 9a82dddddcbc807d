import { postArticles } from '@newsvane/shared/api/articles';
import { pathOf } from '@newsvane/shared/api/client';
import type { RequestOf } from '@newsvane/shared/api/endpoint';
import { setMark } from '@newsvane/shared/api/marks';
import { makeReport } from '@newsvane/shared/api/reports';
import { findStoryOfPage } from '@newsvane/shared/api/stories';
import { createWatch } from '@newsvane/shared/api/watches';
import { HOUR } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import JSZip from 'jszip';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BRIDGE, locate, ODD, RECALL, storeNews } from '../../../test/e2e/admin/news';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { readSources } from '../crawl/sources/sources';
import { sources } from '../crawl/sources/tables';
import { noteRuns } from './facts/evidence';

type Query = RequestOf<typeof makeReport>['query'];

const DAYS = { from: '2026-03-02', to: '2026-03-04' };

let server: TestServer;

beforeAll(async () => {
  server = await startTestServer();
  await storeNews(server);
});
afterAll(() => server.close());

function get(path: string) {
  return fetch(server.url + path, { headers: { Authorization: `Bearer ${server.token}` } });
}

async function fileOf(query: Query) {
  const response = await get(pathOf(makeReport, { query: { language: 'en', ...query } }));
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

function textOf(markup: string) {
  return markup.replace(/<style>.*<\/style>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ');
}

const readReport = async (query: Query) => textOf(String(await fileOf(query)));

async function addWatch(query: string) {
  return (await server.api(createWatch, { body: { name: '品牌', query } })).id;
}

test("a story's report has its figures with coverage, its origin and links to the originals", async () => {
  const { story } = await locate(server, RECALL[0]);
  const html = String(await fileOf({ storyId: story.id }));
  const text = textOf(html);
  expect(text).toContain('Articles 3 Outlets 3');
  expect(text).toContain('Views in all 12K known for 1 of 3 articles');
  expect(text).toContain('The earliest report collected is from NetEase, on Mar 2 08:00.');
  expect(text).toMatch(/09:30 Sohu takes it up .* 11:00 Enters .* at No. 7 .* 12:00 Reaches No. 2/);
  expect(text).toContain('Risk words are in 3 of 3 articles: 召回 (3)');
  expect(html.match(/<svg /g)).toHaveLength(4);
  const addresses = new Set(html.match(/(?<=(?:href|src)=")[^"]*/g));
  expect(addresses).toEqual(new Set(RECALL.map(({ url }) => url)));

  const chinese = await readReport({ storyId: story.id, language: 'zh' });
  expect(chinese).toContain('累计阅读 1.2万 1/3 篇有此数据');
});

test('collected text stays text, in HTML and in a DOCX with charts', async () => {
  const broken = {
    ...ODD,
    url: 'https://odd.example/2?a="b"',
    title: '港口\u0008扩建\uFFFF工程开工',
    body: '',
  };
  await server.api(postArticles, { body: { articles: [broken] } });
  await server.settled();
  const html = String(await fileOf(DAYS));
  expect(html).toContain('=1+1 &lt;b&gt;灯塔图书馆&lt;/b&gt;延长开放');
  expect(html).not.toMatch(/<script|<img|a="b"/);

  const zip = await JSZip.loadAsync(await fileOf({ ...DAYS, format: 'docx' }));
  const part = (name: string) => zip.file(name)!.async('string');
  expect(await part('word/document.xml')).toContain('=1+1 &lt;b&gt;灯塔图书馆');
  expect(await part('word/document.xml')).toMatch(/港口 ?扩建 ?工程开工/);
  expect(await part('word/_rels/document.xml.rels')).toContain(BRIDGE.url);
  expect(zip.file(/^word\/charts\/[^/]+\.xml$/)).toHaveLength(html.match(/<svg /g)!.length);
});

test("a watch's report has the analysts' marks, and leaves out what is irrelevant", async () => {
  const watchId = await addWatch('星野');
  for (const [article, tone] of [
    [RECALL[0], 'negative'],
    [RECALL[1], 'irrelevant'],
  ] as const) {
    const { articleId } = await server.api(findStoryOfPage, { body: { url: article.url } });
    const body = { subject: 'article', subjectId: articleId!, tone, handled: false } as const;
    await server.api(setMark, { params: { id: watchId }, body });
  }
  const text = await readReport({ watchId, ...DAYS });
  expect(text).toContain('Collected: 2 articles from 2 outlets');
  expect(text).toContain('Positive 0 0% Neutral 0 0% Negative 1 50% Unmarked 1 50%');
  expect(text).not.toContain('Views');

  const blind = await readReport({ watchId, from: '2025-01-01', to: '2025-01-02' });
  expect(blind).toContain('Nothing was being collected in this period');
});

test('a new source is not growth, and a failing one is a gap', async () => {
  const start = Date.parse('2026-04-01T00:00+08:00');
  const all = await readSources(server.db);
  const articles = [];
  for (let hour = 0; hour < 48; hour += 2) {
    const lastRunAt = new Date(start + hour * HOUR);
    const fails = hour === 30 || hour === 32;
    for (const site of hour < 24 ? ['sohu'] : ['sohu', 'netease']) {
      const failureCause = fails && site === 'sohu' ? 'captcha' : null;
      const { id } = all.find((source) => source.site === site)!;
      await server.db.update(sources).set({ lastRunAt, failureCause }).where(eq(sources.id, id));
      if (failureCause) continue;
      const url = `https://${site === 'sohu' ? 'www.sohu.com' : 'www.163.com'}/page/${hour}`;
      articles.push({ url, title: `第${hour}号公告`, publishedAt: lastRunAt.toISOString() });
    }
    await noteRuns(server.db, new Date(start - 1));
  }
  await server.api(postArticles, { body: { articles } });
  await server.settled();

  const text = await readReport({ from: '2026-04-02', to: '2026-04-03' });
  expect(text).toContain('Articles 22 ±0 articles like for like');
  expect(text).toContain('NetEase 12 55% — Sohu 10 45% 8 → 8');
  expect(text).toContain('Not compared, as they were not collected before: NetEase');
  expect(text).toContain('Apr 2 06:00 to 10:00 4 hours Sohu A source failed');
});

test.each([
  [{ storyId: 999_999 }, 404],
  [{ watchId: 999_999 }, 404],
  [{ storyId: 1, watchId: 1 }, 400],
  [{ storyId: 1, ...DAYS }, 400],
  [{ from: '2020-01-01', to: '2026-01-01' }, 400],
  [{ from: '2999-01-01', to: '2999-01-02' }, 400],
])('%j is refused with %i', async (query, status) => {
  expect((await get(pathOf(makeReport, { query }))).status).toBe(status);
});
