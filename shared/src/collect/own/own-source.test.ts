import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { taskResult } from '../../api/tasks';
import { BODY, NOW, OTHER_TITLE, page, replying, TITLE } from '../../sites/fixtures/fixture';
import type { Fetcher } from '../fetcher';
import { runTask } from '../run-task';

const SITE = 'https://example.com';
const TEN_THIRTY = new Date('2026-03-12T02:30:00Z');

async function run(replies, fields = {}, fetch = replying(replies)) {
  const task = { id: 1, kind: 'own-source', url: `${SITE}/local/`, ...fields };
  return taskResult.parse(await runTask(task, { fetch, now: () => NOW }));
}

const pathsIn = ({ listed }) => listed.map(({ url }) => url.replace(SITE, ''));
const rss = (items) =>
  `<rss version="2.0"><channel><title>云澜日报</title>${items}</channel></rss>`;
const item = (id, time = '2026-03-12 10:30') =>
  `<item><title>${TITLE}</title><link>${SITE}/n/${id}.html</link><pubDate>${time}</pubDate></item>`;

describe('a feed', () => {
  const url = `${SITE}/n/1.html`;

  test.each([
    ['RSS', `<?xml version="1.0"?><!-- <html> --><?xml-stylesheet href="a.css"?>${rss(item(1))}`],
    [
      'RSS with CDATA, markup and tracking',
      rss(`<item><title><![CDATA[<b>${TITLE}</b>]]></title><link><![CDATA[ ${url}?utm_source=rss ]]></link>
        <pubDate><![CDATA[Thu, 12 Mar 2026 10:30:00 CST]]></pubDate></item>${item(1)}`),
    ],
    ['RSS with only a guid', rss(item(1).replaceAll('link>', 'guid>'))],
    [
      'Atom',
      `<feed xmlns="http://www.w3.org/2005/Atom"><title>云澜日报</title><id>f</id><entry><id>1</id><title>${TITLE}</title>
        <link rel="replies" href="/c/1"/><link href="/n/1.html"/><published>2026-03-12T02:30:00Z</published>
        <updated>2026-03-12T08:00:00Z</updated></entry></feed>`,
    ],
    [
      'JSON Feed',
      {
        version: 'https://jsonfeed.org/version/1.1',
        title: '云澜日报',
        items: [{ id: '1', url, content_text: TITLE, date_published: '2026-03-12T10:30:00+08:00' }],
      },
    ],
  ])('in %s', async (_, reply) => {
    expect(await run({ '': reply })).toMatchObject({
      found: { format: 'feed', title: '云澜日报' },
      listed: [{ url, title: TITLE, publishedAt: TEN_THIRTY }],
    });
  });

  test('in GBK, named only by its declaration', async () => {
    const [before, after] =
      `<?xml version="1.0" encoding="gb2312"?><rss><channel><item><title>|</title>
      <link>${url}</link></item></channel></rss>`.split('|');
    const body = new Blob([before, new Uint8Array([0xd0, 0xc2, 0xce, 0xc5]), after]);
    expect((await run({ '': new Response(body) })).listed[0].title).toBe('新闻');
  });

  test('gives its text as paragraphs, and no link that is not to the web', async () => {
    const described = item(1).replace(
      '</item>',
      '<description><![CDATA[<p>一</p><p>二</p>]]></description></item>',
    );
    const { listed } = await run({ '': rss(described + item(2).replace(SITE, 'javascript:a')) });
    expect(listed).toMatchObject([{ summary: '一\n二' }]);
  });

  test('that is empty, or other JSON, fails', async () => {
    expect((await run({ '': rss('') })).failure.cause).toBe('empty');
    expect((await run({ '': { rows: [] } })).failure.cause).toBe('format');
  });
});

describe('a sitemap', () => {
  const news = `<urlset><url><loc>${SITE}/n/1.html</loc><image:image><image:loc>${SITE}/a.jpg</image:loc></image:image>
    <news:news><news:publication_date>2026-03-12T10:30+08:00</news:publication_date>
    <news:title><![CDATA[${TITLE}]]></news:title></news:news></url></urlset>`;

  test("index leads to its own site's news, also gzipped", async () => {
    const children = [`${SITE}/tags.xml`, `${SITE}/news.xml.gz`, 'https://example.org/news.xml'];
    const index = `<sitemapindex>${children.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join('')}</sitemapindex>`;
    expect(await run({ '/local/': index, '.gz': new Response(gzipSync(news)) })).toMatchObject({
      found: { format: 'sitemap' },
      listed: [{ url: `${SITE}/n/1.html`, title: TITLE, publishedAt: TEN_THIRTY }],
    });
  });

  test('of a whole site gives its newest pages, and no change as a publication', async () => {
    const urls = Array.from({ length: 300 }, (_, day) => {
      const changed = new Date(Date.UTC(2025, 0, day)).toJSON();
      return `<url><loc>${SITE}/n/${day}</loc><lastmod>${changed}</lastmod></url>`;
    });
    const { listed } = await run({ '': `<urlset>${urls.join('')}</urlset>` });
    expect(listed).toHaveLength(100);
    expect(listed[0]).toEqual({ url: `${SITE}/n/299` });
  });

  test('that unpacks past the limit is refused', async () => {
    const packed = new Response(gzipSync(Buffer.alloc(12 * 1024 * 1024)));
    expect((await run({ '': packed })).failure.cause).toBe('too-large');
  });
});

describe('a list page', () => {
  const listPage = (head = '') =>
    page(
      head,
      `<nav><a href="/local/politics/">云澜市时政新闻频道首页</a></nav><ul class="news">
<li><a href="/n/1.html"><img src="a.jpg"></a><a href="/n/1.html">${TITLE}</a><span>2026-03-12 10:30</span><a href="/n/1.html#c">评论</a></li>
<li><a href="/n/2.html" title="${OTHER_TITLE}">栖梧地铁…</a><i>3小时前</i></li>
<li><a href="/n/3.html"><h3>3月1日起青禾中小学课间延长</h3><p>教育局在2025年12月1日发布的通知中说，课间将延长到二十分钟，教师不得拖堂。</p></a></li>
</ul><a href="/tag/bridge">跨江大桥的全部相关报道</a><a href="/files/1234567.pdf">交通运输局通告全文下载</a>
<a href="https://example.org/ad/1234567">新款净水器限时五折优惠</a><a href="index_2.html">下一页</a>
<div class="picks"><a href="/x/9">短讯</a></div><footer><a href="/licence/1234567.html">互联网新闻信息服务许可证</a></footer>`,
    );

  test('gives its articles with their whole titles and the times beside them', async () => {
    expect((await run({ '': listPage() })).listed).toEqual([
      { url: `${SITE}/n/1.html`, title: TITLE, publishedAt: TEN_THIRTY },
      { url: `${SITE}/n/2.html`, title: OTHER_TITLE, publishedAt: new Date('2026-03-12T06:00Z') },
      { url: `${SITE}/n/3.html`, title: '3月1日起青禾中小学课间延长' },
    ]);
  });

  test.each(['.picks', '.picks a'])('is corrected by the selector %s', async (links) => {
    expect(pathsIn(await run({ '': listPage() }, { selectors: { links } }))).toEqual(['/x/9']);
  });

  test('says when a selector is malformed or matches nothing', async () => {
    const failure = async (links) =>
      (await run({ '': listPage() }, { selectors: { links } })).failure;
    expect(await failure('a[')).toMatchObject({
      cause: 'format',
      message: expect.stringContaining('a['),
    });
    expect((await failure('.none')).cause).toBe('empty');
  });

  test('says when it is empty until its scripts run, and can be asked for in a tab', async () => {
    const fetch = vi.fn<Fetcher>(
      replying({ '': page('', '<div id="app"></div><script src="/app.js"></script>') }),
    );
    expect((await run({}, {}, fetch)).failure.cause).toBe('needs-scripts');
    expect((await run({}, { inTab: true }, fetch)).failure.cause).toBe('empty');
    expect(fetch).toHaveBeenLastCalledWith({ url: `${SITE}/local/`, inTab: true });
  });

  test('whose links are never closed is still read', async () => {
    const opened = Array.from({ length: 300 }, (_, id) => `<a href="/n/${id}.html"><div>${TITLE}`);
    const { listed } = await run({ '': opened.join('') + '<p></p>'.repeat(5000) });
    expect(listed.map(({ title }) => title)).toEqual(opened.map(() => TITLE));
  });

  const FEED_LINK = '<link rel="alternate" type="application/rss+xml" href="/feed">';

  test.each([
    ['feed', 'lists the same', '/local/', rss(item(1) + item(2))],
    ['feed', "is the front page's", '/', rss(item(8))],
    ['page', "is the whole site's", '/local/', rss(item(1) + item(8) + item(9))],
    ['page', 'was abandoned', '/', rss(item(1, '2018-09-01'))],
    ['page', 'is missing', '/', undefined],
  ])('previews as a %s when its feed %s', async (format, _, path, feed) => {
    const replies = { '/feed': feed, '': listPage(FEED_LINK) };
    const { found } = await run(replies, { url: SITE + path, discover: true });
    const url = SITE + (format === 'feed' ? '/feed' : path);
    expect(found).toMatchObject({ format, url, feeds: [`${SITE}/feed`] });
  });
});

describe("an article's selectors", () => {
  const url = `${SITE}/n/1.html`;
  const replies = (counts) => ({
    '': page(
      '',
      `<h1>本地新闻</h1><b>${TITLE}</b><u>2026-03-12 10:30</u><main>${BODY}</main><s>${counts}</s>`,
    ),
  });
  const selectors = { title: 'b', time: 'u', body: 'main', views: 's', comments: 's' };

  test('correct its fields', async () => {
    const { article } = await run(replies(''), { kind: 'article', url, selectors });
    expect(article).toMatchObject({ title: TITLE, publishedAt: TEN_THIRTY });
  });

  test.each([
    '2026-03-12 阅读：1.2万 评论(35)',
    '1.2万阅读 35评论',
    '3月12日 浏览次数：12000次 评论 35 条',
    '12,000 views 35 comments',
  ])('read the counts in %s', async (counts) => {
    const { readings } = await run(replies(counts), { kind: 'counter', url, selectors });
    expect(readings).toEqual([{ url, views: 12_000, comments: 35, observedAt: NOW }]);
  });

  test('give no reading for an unfilled 0, and fail when nothing matches', async () => {
    expect((await run(replies('0'), { kind: 'counter', url, selectors })).readings).toEqual([]);
    const moved = { ...selectors, views: '.reads', comments: undefined };
    const { failure } = await run(replies('5'), { kind: 'counter', url, selectors: moved });
    expect(failure.cause).toBe('format');
  });
});
