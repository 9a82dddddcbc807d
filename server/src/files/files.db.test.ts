import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { getStatus } from '@newsvane/shared/api/articles';
import { EXPORT_FORMATS } from '@newsvane/shared/api/files';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { openTestContext, startTestServer, type TestServer } from '../../../test/support/server';
import { articleRevisions, readings } from '../articles/tables';

const longBody = '云澜大桥𠮷'.repeat(8000);
const rows = [
  {
    id: 'a1',
    url: 'https://yunlan.example/1',
    title: '=云澜大桥今日通车',
    body: longBody,
    publishedAt: '2026-01-05T08:30:00+08:00',
    source: '云澜日报',
    images: ['https://yunlan.example/1.jpg'],
  },
  { title: '青禾乳业发布年报', publishedAt: '2026-01-06', source: '青禾财经', views: '1.2万' },
  { id: 'a1', source: '云澜日报', observedAt: '2026-01-05T09:00:00.123+08:00', comments: 31 },
  { id: '007', source: '热榜', title: '灯会开幕', observedAt: '2026-01-07 10:00', rank: 2 },
];
const toLines = (list: unknown[]) => list.map((row) => JSON.stringify(row)).join('\n');
const fromLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

let server: TestServer;
let folder: string;
beforeAll(async () => {
  server = await startTestServer();
  folder = await mkdtemp(join(tmpdir(), 'newsvane-files-'));
  await upload(toLines(rows));
});
afterAll(async () => {
  await server.close();
  await rm(folder, { recursive: true });
});

function call(path: string, init?: RequestInit) {
  const headers = { Authorization: `Bearer ${server.token}` };
  return fetch(`${server.url}/api/v1/${path}`, { headers, ...init });
}

async function upload(body: string | ArrayBuffer) {
  const report = await (await call('imports', { method: 'POST', body })).json();
  await server.settled();
  return report;
}

const exported = async (path: string) => fromLines(await (await call(`exports/${path}`)).text());

test('the commands import and export with no server running', async () => {
  const { env, close } = await openTestContext();
  const file = join(folder, 'news.jsonl.gz');
  await writeFile(file, gzipSync(toLines([...rows, { body: '无题' }])));
  const imported = await newsvane(['import', file], { env });
  const { stdout } = await newsvane(['export', 'articles', '--format', 'jsonl'], { env });
  await close();

  expect(imported.stdout).toBe(`${file}: 2 articles, 3 readings, 1 rejected\n`);
  expect(imported.stderr).toContain(`${file}: line 5: title: is missing\n`);
  expect(imported.exitCode).toBe(1);
  const { id, ...first } = rows[0]!;
  expect(fromLines(stdout)).toMatchObject([
    { ...first, externalId: id, story: expect.any(Number), totalComments: 31, totalViews: null },
    { title: '青禾乳业发布年报', story: expect.any(Number), totalViews: 12_000 },
    { title: '灯会开幕', story: expect.any(Number), externalId: '007', publishedAt: null },
  ]);
});

test('one of a thing is counted in the singular', async () => {
  const file = join(folder, 'one.jsonl');
  await writeFile(file, toLines([rows[1]]));
  const { stdout } = await newsvane(['import', file], { env: server.env });
  expect(stdout).toBe(`${file}: 1 article, 1 reading, 0 rejected\n`);
});

test.each([
  ['青禾.CSV', [], 'csv'],
  ['青禾.csv', ['--format', 'jsonl'], 'jsonl'],
])('exporting into %s with %j writes %s', async (name, flags, format) => {
  const file = join(folder, name);
  const { stdout } = await newsvane(['export', 'articles', '--output', file, ...flags], {
    env: server.env,
  });
  const download = await call(`exports/articles?format=${format}`);
  expect(stdout).toContain(`Wrote ${file}`);
  expect((await readFile(file)).equals(Buffer.from(await download.arrayBuffer()))).toBe(true);
});

test('a name that tells no format is refused', async () => {
  expect(await newsvane(['export', 'stories', '-o', 'news.xls'], { env: server.env })).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(/^newsvane: news.xls ends in none of .*--format.\n$/),
  });
});

test('a missing file is one line', async () => {
  expect(await newsvane(['import', 'nowhere.csv'], { env: server.env })).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: 'newsvane: There is no file nowhere.csv.\n',
  });
});

test.each(EXPORT_FORMATS)('importing our own %s adds nothing', async (format) => {
  const before = await exported('articles');
  for (const kind of ['articles', 'readings']) {
    const file = await (await call(`exports/${kind}?format=${format}`)).arrayBuffer();
    expect(await upload(file)).toMatchObject({ [kind]: 3, rejectedCount: 0, ignoredColumns: [] });
  }
  const stories = await (await call(`exports/stories?format=${format}`)).arrayBuffer();
  expect(await upload(stories)).toMatchObject({
    articles: 0,
    failure: expect.stringContaining('lists stories'),
  });

  expect(await exported('articles')).toEqual(before);
  expect(await server.db.$count(readings)).toBe(3);
  expect(await server.db.$count(articleRevisions)).toBe(0);
});

test('importing a file twice adds nothing', async () => {
  await upload(toLines(rows));
  expect(await server.api(getStatus, {})).toMatchObject({ articles: 3 });
  expect(await server.db.$count(readings)).toBe(3);
});

test('a CSV opens in Excel: marked as UTF-8, no formula, no cell over its limit', async () => {
  const bytes = Buffer.from(await (await call('exports/articles?format=csv')).arrayBuffer());
  const [header, first] = bytes.toString().split('\r\n');
  expect(header).toMatch(/^\uFEFFtitle,.*,body,body#2,body#3$/);
  expect(first).toMatch(/^'=云澜大桥今日通车,/);
  expect(Math.max(...first!.split(',').map((cell) => cell.length))).toBeLessThan(32_767);
});

test('filters select by period, site and story', async () => {
  const titles = async (path: string) => (await exported(path)).map((row) => row.title);
  const [{ story }] = await exported('articles');
  expect(await titles('articles?from=2026-01-06&to=2026-01-07')).toEqual(['青禾乳业发布年报']);
  expect(await titles('articles?q=年报')).toEqual(['青禾乳业发布年报']);
  expect(await titles('stories?site=热榜')).toEqual(['灯会开幕']);
  expect(await titles(`readings?story=${story}`)).toEqual(['=云澜大桥今日通车']);
  expect(
    await exported('ranking?from=2026-01-01&to=2026-01-09&sort=comments&limit=1'),
  ).toMatchObject([{ place: 1, id: story, growthComments: 31 }]);
});

test('a large file that is refused still gets its reply', async () => {
  expect(await upload('没有表头\n'.repeat(1_000_000))).toMatchObject({
    failure: expect.stringContaining('no header row'),
  });
});
