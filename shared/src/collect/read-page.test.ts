import { expect, test } from 'vitest';
import { BODY, NOW, page, script, TITLE } from '../sites/fixtures/fixture';
import { readPage } from './read-page';

const ARTICLE = `<h1>${TITLE}</h1><div>2026-03-12 10:30 来源：云澜日报</div><article>${BODY}${BODY.replaceAll('云澜', '栖梧').replace('交通', '海事')}</article>`;

function read(url, canonical, extra = '') {
  const head = canonical ? `<link rel="canonical" href="${canonical}">` : '';
  return readPage(page(head, ARTICLE + extra), url, NOW);
}

test.each([
  ['https://m.example.com/n/70001?tab=1', 'https://www.example.com/news/70001.html'],
  ['https://example.com/news/70001.html?tab=1', 'https://example.com/news/70001.html'],
  ['https://example.com/news/70001/amp', 'https://example.com/news/70001'],
])('%s is stored under its canonical %s', (url, canonical) => {
  expect(read(url, canonical).article.url).toBe(canonical);
});

test.each([
  ['https://example.com/news/70001.html', 'https://example.org/news/70001.html'],
  ['https://example.com/news/70001.html', '/'],
  ['https://m.example.com/news/70001.html', 'https://www.example.com/index.html'],
  ['https://example.com/news/2026/70001.html', '/news/2026/'],
  ['https://example.com/show.php?id=7', '/show.php'],
  ['https://example.com/app#/news/7', '/app'],
])('%s is not taken for %s', (url, canonical) => {
  expect(read(url, canonical).article.url).toBe(url);
});

test('a page that still names the article before says so, and its scripts are not believed', () => {
  const docData = { base62Id: '8zAbCdEfGh1', title: '上一篇的标题' };
  const url = 'https://news.ifeng.com/c/8zAbCdEfGh2';
  expect(read(url, undefined, script('var allData', { docData }))).toMatchObject({
    statesAnother: true,
    article: { url, title: TITLE },
  });
});

test("a picture's address loses its credentials", () => {
  const html = page('', ARTICLE.replace('</p>', '</p><p><img src="/a.jpg?w=600&token=t"></p>'));
  const { article } = readPage(html, 'https://example.com/news/70001.html', NOW);
  expect(article.images).toEqual(['https://example.com/a.jpg?w=600']);
});

test("a site's hints do not make an article of its other pages", () => {
  const html = page('', '<h1>收件箱</h1><div class="post_body">你有三封未读邮件</div>');
  expect(readPage(html, 'https://www.163.com/inbox', NOW).failure.cause).toBe('not-article');
});

test('what cannot be read is a failure and not an exception', () => {
  const deep = readPage('<div>'.repeat(5000), 'https://example.com/a', NOW);
  expect(deep.failure).toMatchObject({
    cause: 'too-large',
    message: expect.stringMatching(/deep/),
  });
  expect(readPage('', 'no address', NOW).outcome).toBe('failed');
});
