import { crawlSettings } from '@newsvane/shared/api/crawls';
import { expect, test } from 'vitest';
import { articlePage, listPage } from '../../../../test/crawl/site';
import { PageReader, type PageFindings } from './page-reader';

const SITE = 'https://www.yunlan.com';
const NEWS_IN_GBK = '%D0%C2%CE%C5';

function readerOf(settings: object) {
  const reader = new PageReader(crawlSettings.parse({ startUrls: [SITE], ...settings }));
  return async (html: string, charset: string) => {
    // Written as entities, the text is the same in any encoding.
    const ascii = html.replace(/[^ -~\n]/g, (character) => `&#${character.codePointAt(0)};`);
    return (await reader.read({
      url: `${SITE}/news/8001.html`,
      status: 200,
      headers: [['content-type', `text/html; charset=${charset}`]],
      bytes: Buffer.from(ascii),
      fetchedAt: new Date(),
      depth: 0,
    })) as PageFindings;
  };
}

test('a link is judged in the encoding of each page that has it', async () => {
  const read = readerOf({ include: ['新闻'] });
  const html = listPage([`/s?q=${NEWS_IN_GBK}`]);
  expect((await read(html, 'utf-8')).links).toEqual([]);
  expect((await read(html, 'gbk')).links).toMatchObject([{ url: `${SITE}/s?q=${NEWS_IN_GBK}` }]);
});

test("an exclusion sees the Chinese in a GBK article's next page", async () => {
  const html = articlePage({
    title: '云岚市地铁三号线建设纪实',
    links: [['8001_2.html?c=新闻', '下一页']],
  });
  const nextPageWith = async (exclude: string[]) =>
    (await readerOf({ exclude })(html, 'gbk')).found?.nextPageUrl;
  expect(await nextPageWith([])).toBe(`${SITE}/news/8001_2.html?c=${NEWS_IN_GBK}`);
  expect(await nextPageWith(['新闻'])).toBeUndefined();
});
