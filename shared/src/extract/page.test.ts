import { expect, test } from 'vitest';
import { decodeHtml } from './decode';
import { MAX_PAGE_BYTES } from './limits';
import { parsePage } from './page';

const URL = 'https://news.example/a/b.html';

test('answers queries', () => {
  const page = parsePage(
    `<title> 甲 &amp; 乙 </title><meta name="PubDate" content="today"><script>a &amp; b</script>
     <p></p><p id="x">一 \n <a href="c?x=1&copy=2&amp;y=3">二</a></p>`,
    URL,
  );
  expect(page.title).toBe('甲 & 乙');
  expect(page.meta('missing', 'pubdate')).toBe('today');
  expect(page.scripts).toEqual(['a &amp; b']);
  expect(page.text('p')).toBe('一 二');
  expect(page.resolve(page.attribute('a', 'href', page.first('#x')))).toBe(
    'https://news.example/a/c?x=1&copy=2&y=3',
  );
});

test('refuses a page that is too large or too deep, by name', () => {
  expect(() => parsePage('x'.repeat(MAX_PAGE_BYTES + 1), URL)).toThrow('larger than 10 MB');
  expect(() => parsePage('<div>'.repeat(100_000), URL)).toThrow('nested more than 1024');
  expect(parsePage('<div>'.repeat(1024), URL).named('div')).toHaveLength(1024);
});

test.each([
  ['h2 + p', '一'],
  ['h2 ~ p:last-child', '二'],
  [':root > p:nth-of-type(2)', '二'],
  ['[data-part]', '二'],
  ['div:has(> h2) p:contains(二)', '二'],
  ['* > div', undefined],
])('finds %s', (selector, text) => {
  const page = parsePage('<div><h2><b>题</b></h2> <p>一</p> <p DATA-PART>二</p></div>', URL);
  expect(page.text(selector)).toBe(text);
});

test.each([
  ['UTF-8', '?q=新闻', 'https://news.example/a/b.html?q=%E6%96%B0%E9%97%BB'],
  ['UTF-16LE', '?q=新闻', 'https://news.example/a/b.html?q=%E6%96%B0%E9%97%BB'],
  ['GBK', ' /新?q=新闻&r=%E6#新 ', 'https://news.example/%E6%96%B0?q=%D0%C2%CE%C5&r=%E6#%E6%96%B0'],
  ['GBK', '/#/新?q=新', 'https://news.example/#/%E6%96%B0?q=%E6%96%B0'],
  ['GBK', '/?q=𠮷', 'https://news.example/?q=%26%23134071%3B'],
  ['gb18030', '/?q=𠮷', 'https://news.example/?q=%954%B25'],
  ['Big5', '/?q=新聞', 'https://news.example/?q=%B7s%BBD'],
  ['windows-1252', '/?q=é', 'https://news.example/?q=%E9'],
])('on a page in %s, the link "%s" leads where it does in a browser', (encoding, href, address) => {
  expect(parsePage('', URL, encoding).resolve(href)).toBe(address);
});

test('decodes by the header, else by the page, else as UTF-8', () => {
  const declared = Buffer.from('<meta charset="gb2312">');
  const gb18030 = Buffer.from('d6d09534b235', 'hex');
  expect(decodeHtml(Buffer.concat([declared, gb18030])).text).toContain('中𠮷');
  expect(decodeHtml(Buffer.concat([declared, Buffer.from('中')]), 'utf-8').text).toContain('中');
  expect(decodeHtml(Buffer.from('中')).text).toBe('中');
});
