import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { newsvane } from '../../../../test/support/cli';

const folder = mkdtempSync(join(tmpdir(), 'newsvane-extract-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, html: string) {
  writeFileSync(join(folder, name), html);
  return join(folder, name);
}

const url = 'https://news.example/8801.html';
const article = {
  isArticle: true,
  title: '临江市地铁三号线今天开通',
  publishedAt: '2026-01-05T00:30:00.000Z',
  source: '临江日报',
  author: null,
  body: '临江市地铁三号线今天上午开通，全长二十六公里，共设十八座车站，开通首周市民可以免费乘坐。',
  images: [],
};
const html = `<h1>${article.title}</h1><p>2026-01-05 08:30 来源：临江日报</p><p>${article.body}</p>`;

test('prints the article in a file', async () => {
  const { exitCode, stdout } = await newsvane(['extract', saved('a.html', html), '--url', url]);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual(article);
});

test('refuses an oversized page in one line', async () => {
  const file = saved('large.html', '字'.repeat(3_500_000));
  expect(await newsvane(['extract', file, '--url', url])).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: 'newsvane: The page is larger than 10 MB\n',
  });
});

test('answers each line of a batch in its place', async () => {
  const requests = [
    { id: 1, url, file: join(folder, 'missing.html') },
    { id: 'deep', url, file: saved('deep.html', '<div>'.repeat(5000)) },
    { id: 'address', url: 'news.example', file: saved('b.html', html) },
    { id: 'good', url, file: saved('c.html', `<meta charset="gbk">${html}`), charset: 'utf-8' },
  ];
  const input = ['{oops', ...requests.map((request) => JSON.stringify(request))].join('\r\n');
  const { exitCode, stdout } = await newsvane(['extract', '--batch'], { input });
  expect(exitCode).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { id: null, error: 'The line is not a JSON object' },
    { id: 1, error: expect.stringContaining('no such file') },
    { id: 'deep', error: expect.stringContaining('nested') },
    { id: 'address', error: expect.stringContaining('url: must be an address') },
    { id: 'good', ...article },
  ]);
});
