import fc from 'fast-check';
import { expect, test } from 'vitest';
import { identify, siteOfSource } from './identity';
import { readingListName, siteName } from './names';
import { pastedAddress } from './pasted';
import { PUBLISHERS } from './publishers';

test.each([
  ['https://a.example.com/p?id=7&utm_source=x&spm=1.2#top', 'https://a.example.com/p?id=7'],
  ['https://user:secret@example.com/p/7', 'https://example.com/p/7'],
  [
    'https://example.com/p;jsessionid=AB?id=7&access_token=t&PHPSESSID=s',
    'https://example.com/p?id=7',
  ],
  ['https://example.com/p/7?f=rss&from=timeline&ktm_source=feed', 'https://example.com/p/7'],
  ['https://example.com/#/news/7?token=t&tab=2', 'https://example.com/#/news/7?tab=2'],
  ['https://example.com/p/7#access_token=t', 'https://example.com/p/7'],
  [
    'https://mp.weixin.qq.com/mp/x?a=1&uin=1&key=k&pass_ticket=p',
    'https://mp.weixin.qq.com/mp/x?a=1',
  ],
])('%s is stored as %s', (address, url) => {
  expect(identify(address).url).toBe(url);
});

test.each([
  'https://example.com/story?sid=81&key=a7&from=20&f=3',
  'https://example.com/s?wd=%D0%C2%CE%C5+a%20b',
  'http://example.com:8080/#!/news/7',
])('%s keeps all that may name its article', (address) => {
  expect(identify(address).url).toBe(address);
});

test.each([
  ['https://news.example.com.cn/a', 'example.com.cn'],
  ['https://someone.github.io/a', 'someone.github.io'],
  ['http://127.0.0.1:81/a', '127.0.0.1'],
  ['https://news.163.com/', 'netease'],
  ['https://tieba.baidu.com/p/1', 'tieba.baidu.com'],
  ['https://china.caixin.com/a', 'caixin.com'],
  ['https://www.163.com.example.com/dy/article/KB12CD340001899O.html', 'example.com'],
  ['https://not163.com/dy/article/KB12CD340001899O.html', 'not163.com'],
])('%s belongs to %s, with no key', (address, site) => {
  expect(identify(address)).toEqual({ site, url: address });
});

test('a stored address is its own identity, whatever it was', () => {
  const host = fc.constantFrom('example.com', 's.weibo.com', 'www.baidu.com', 'mp.weixin.qq.com');
  const path = fc.constantFrom('/s', '/weibo', '/p/7');
  const name = fc.constantFrom('q', 'wd', '__biz', 'mid', 'key', 'utm_x', 'signature');
  const query = fc.array(fc.tuple(name, fc.string()).map((pair) => pair.join('=')));
  fc.assert(
    fc.property(host, path, query, (...parts) => {
      const identity = identify(`https://${parts[0]}${parts[1]}?${parts[2].join('&')}`);
      expect(identify(identity.url)).toEqual(identity);
    }),
  );
});

test('a source stands for its site under any of its names', () => {
  const sources = ['微博', 'Weibo', '网易', '云澜日报', ''];
  expect(sources.map(siteOfSource)).toEqual(['weibo', 'weibo', 'netease', '云澜日报', '']);
});

test.each(PUBLISHERS)('$domain is one site by address and by name', ({ domain, name, aliases }) => {
  expect(identify(`https://${domain}/a`).site).toBe(domain);
  expect(new Set([name.zh, name.en, ...aliases].map(siteOfSource))).toEqual(new Set([domain]));
});

test('a site without an adapter is shown by its name where we know it', () => {
  expect(siteName('tieba.baidu.com', 'zh-CN')).toBe('百度贴吧');
  expect(siteName('example.com', 'zh-CN')).toBe('example.com');
  expect(readingListName('douyin', 'zh-CN')).toBe('抖音');
  expect(readingListName('云澜热榜', 'en')).toBe('云澜热榜');
});

test.each([
  [' example.com/news ', 'https://example.com/news'],
  ['example.com:8080', 'https://example.com:8080/'],
  ['feed://example.com/rss?token=t', 'https://example.com/rss?token=t'],
  ['＃a b＃', 'https://s.weibo.com/weibo?q=%23a+b%23'],
  ['javascript:alert(1)', undefined],
  ['新闻', undefined],
])('pasted, %s is %s', (text, address) => {
  expect(pastedAddress(text)).toBe(address);
});
