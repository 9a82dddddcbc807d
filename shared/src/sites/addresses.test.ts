import { expect, test } from 'vitest';
import { siteOfArticle, siteOfRequest } from './addresses';
import { readingListName } from './names';
import { counterHost, siteOfTask } from './tasks';

const ARTICLE = '/dy/article/KB12CD340001899O.html';

test.each([
  `https://mail.163.com${ARTICLE}`,
  `https://www.163.com:8443${ARTICLE}`,
  `https://reader@www.163.com${ARTICLE}`,
  `ftp://www.163.com${ARTICLE}`,
  'https://www.163.com/logout',
  'https://weibo.com/ajax/profile/info',
  'https://weibo.com/ajax/side/hotSearch/../../logout',
  'https://v2.sohu.com/public-api/articles/1/x/pv',
  'https://www.baidu.com/s?wd=a',
  'https://example.com/',
  'no address',
])('no cookie goes to %s, and it is not captured', (address) => {
  expect(siteOfRequest(address)).toBeUndefined();
  expect(siteOfArticle(address)).toBeUndefined();
});

test("a list's address may be fetched but is not captured", () => {
  expect(siteOfRequest('https://news.ifeng.com/').id).toBe('ifeng');
  expect(siteOfArticle('https://news.ifeng.com/')).toBeUndefined();
});

test.each([
  { kind: 'list', site: 'netease', list: 'inbox', url: 'https://www.163.com/' },
  { kind: 'article', url: `https://mail.163.com${ARTICLE}` },
  { kind: 'counter', url: `https://mail.163.com${ARTICLE}`, selectors: { views: 'p' } },
  { kind: 'counter', url: 'https://example.com/a/1' },
  { kind: 'own-source', url: 'https://www.163.com/' },
])('no adapter recognises the $kind task for $url', (task) => {
  expect(siteOfTask({ id: 1, ...task })).toBeUndefined();
});

test("the server's keys cannot steer a counter to another host", () => {
  const url = 'https://news.ifeng.com/c/8zAbCdEfGh1';
  expect(counterHost(url, { host: 'c02077zz.ifeng.com' })).toBe('c02077zz.ifeng.com');
  for (const host of ['id.ifeng.com', 'example.com', 'c01.ifeng.com.example.com']) {
    expect(counterHost(url, { host })).toBe('c01049em.ifeng.com');
  }
});

test('a Sina article has a counter once its page has told the channel', () => {
  const url = 'https://news.sina.com.cn/o/2026-03-12/doc-inzabcde1234567.shtml';
  expect(counterHost(url)).toBeUndefined();
  expect(counterHost(url, { channel: 'sh' })).toBe('comment5.news.sina.com.cn');
});

test("a reading's list is named in either language, and an unknown one as it came", () => {
  expect(readingListName('weibo/hot', 'zh-CN')).toBe('微博 · 热搜');
  expect(readingListName('weibo', 'en')).toBe('Weibo');
  expect(readingListName('a/b', 'en')).toBe('a/b');
});
