import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { extractArticle } from './article';
import type { PageHints } from './hints';
import { findCanonical, findLinks } from './links';
import { parsePage } from './page';

const NOW = new Date('2026-01-06T12:00:00+08:00');
const URL = 'https://news.example/city/8801.html';
const TITLE = '临江市地铁三号线今天开通 全程四十分钟';
const PARAGRAPHS = [
  '晨江网1月5日电（记者 林小舟）临江市地铁三号线今天上午开通，全长二十六公里，共设十八座车站。',
  '市交通局介绍，新线连接老城区与临江新区，高峰时段每四分钟一班，全程票价六元，开通首周免费乘坐。',
  '家住新区的陈女士说，过去上班要换两趟公交，现在只要半个小时，早上终于可以送孩子上学了。',
];
const BODY = PARAGRAPHS.join('\n');
const paragraphs = (texts = PARAGRAPHS) => texts.map((text) => `<p>${text}</p>`).join('');
const links = (count: number) =>
  Array.from(
    { length: count },
    (_, n) => `<li><a href="/${n}.html">另一条值得一读的本地新闻之${n}</a></li>`,
  ).join('');

function portal({
  head = `<title>${TITLE}_城市频道_晨江网</title>`,
  headline = `<h1>${TITLE}</h1>`,
  byline = '2026-01-05 08:30:12　来源：临江日报　浏览：120',
  body = `<div>${paragraphs()}</div>`,
  after = '',
} = {}) {
  return `<html><head>${head}</head><body><h1><a href="/">晨江网</a></h1><ul>${links(6)}</ul>
    <div>${headline}<div>${byline}</div>${body}</div>${after}<ul>${links(8)}</ul>
    <div>晨江网版权所有，未经书面授权禁止转载、摘编、复制或建立镜像。</div></body></html>`;
}

const read = (html: string, url = URL, hints?: PageHints) =>
  extractArticle(parsePage(html, url), { now: NOW, hints });
const beijing = (time: string) => new Date(`${time}+08:00`);

test('reads a portal page that has no helpful class names', () => {
  expect(read(portal())).toMatchObject({
    isArticle: true,
    title: TITLE,
    publishedAt: beijing('2026-01-05T08:30:12'),
    source: '临江日报',
    author: '林小舟',
    body: BODY,
    blocked: undefined,
    needsScripts: false,
  });
});

test.each(['阅读 1.2万 评论 37', '浏览量：3,930次 | 点赞（12）', '249人参与 49评论'])(
  'leaves the counters "%s" out of the body',
  (counters) => {
    const body = `<div><div>${counters}</div>${paragraphs()}<div>${counters}</div></div>`;
    expect(read(portal({ body })).body).toBe(BODY);
  },
);

test('reads traditional Chinese', () => {
  const text =
    '臨江市捷運三號線今天通車，全長二十六公里，共設十八座車站，首週免費搭乘，市府預估每日運量十萬人次。';
  const page = portal({
    head: '<title>捷運三號線今天通車 首週免費 | 生活 | 晨江新聞網</title>',
    headline: '<h2>捷運三號線今天通車 首週免費</h2>',
    byline: '發佈時間：2026/01/05 下午 3:20 來源：臨江時報',
    body: `<div>${paragraphs([text, '延伸閱讀', '另一則新聞的標題'])}</div>`,
  });
  expect(read(page)).toMatchObject({
    isArticle: true,
    title: '捷運三號線今天通車 首週免費',
    publishedAt: beijing('2026-01-05T15:20'),
    source: '臨江時報',
    body: text,
  });
});

describe('the title', () => {
  test.each([
    [
      'a <title> reworded for search',
      { head: '<title>临江地铁三号线开通，票价公布_晨江网</title>' },
    ],
    ['a headline broken in two', { headline: `<h1>${TITLE.replace(' ', '<br>')}</h1>` }],
    ['a subtitle', { headline: `<h1>${TITLE}<br>——记一条新线的诞生</h1>` }],
    [
      'a badge and a byline beside it',
      { headline: `<h1><i>原创</i>${TITLE}<small>2026-01-05 08:30</small></h1>` },
    ],
    ['no headline on the page', { headline: '' }],
    [
      'a <title> that names only the site, over a table',
      {
        head: '<title>临江市交通运输局门户网站</title>',
        headline: `<p>临江市交通运输局门户网站</p><p>当前位置：首页 > 要闻</p><table><tr><td>${TITLE}</td></tr></table>`,
      },
    ],
  ])('is found with %s', (_, parts) => {
    expect(read(portal(parts)).title).toBe(TITLE);
  });

  test('keeps a score and loses the site', () => {
    const page = portal({
      head: '<title>临江队2-1逆转晋级全国联赛决赛-体育-晨江网</title>',
      headline: '',
    });
    expect(read(page).title).toBe('临江队2-1逆转晋级全国联赛决赛');
  });
});

describe('the time', () => {
  const meta = (time: string) =>
    `<title>${TITLE}</title><meta property="article:published_time" content="${time}">`;

  test.each([
    [
      'as shown, not as declared',
      '2026年1月5日 08:30',
      meta('2026-01-05T11:00:00+08:00'),
      '2026-01-05T08:30',
    ],
    [
      'with its clock from the metadata',
      '2026-01-05',
      meta('2026-01-05T00:30:00Z'),
      '2026-01-05T08:30',
    ],
    [
      'from the metadata, when shown as an age',
      '3小时前',
      meta('2026-01-05 08:30'),
      '2026-01-05T08:30',
    ],
    ['with its year from the metadata', '11月27日 09:15', meta('2021-11-27'), '2021-11-27T09:15'],
    ['from an age alone', '3小时前', undefined, '2026-01-06T09:00'],
    ['from a calendar leaf', '<p>2026</p><p>01/05</p><p>08:30</p>', undefined, '2026-01-05T08:30'],
    [
      'of publication, not of the update',
      '<p>更新时间：2026-01-06 10:00</p><p>发布时间：2026-01-05 08:30</p>',
      undefined,
      '2026-01-05T08:30',
    ],
    ['from a script', '<script>var ct = "1767573000";</script>', undefined, '2026-01-05T08:30'],
  ])('is read %s', (_, byline, head, expected) => {
    expect(read(portal({ byline, head })).publishedAt).toEqual(beijing(expected));
  });

  test('is not taken from a sentence of the report', () => {
    expect(read(portal({ byline: '' })).publishedAt).toBeUndefined();
  });

  test("is not the masthead's day, nor that of an event in the report", () => {
    const page = portal({
      headline: `<p>2026年1月6日 星期二</p><h1>${TITLE}</h1>`,
      byline: '<script>var ct = "1767573000";</script>',
      body: `<div>${paragraphs([...PARAGRAPHS.slice(0, 1), '时间：2026年1月3日 14:00', ...PARAGRAPHS])}</div>`,
    });
    expect(read(page).publishedAt).toEqual(beijing('2026-01-05T08:30'));
  });

  test('falls back on the day in the address', () => {
    const { publishedAt } = read(portal({ byline: '' }), 'https://news.example/2025/1230/c1.html');
    expect(publishedAt).toEqual(beijing('2025-12-30T00:00'));
  });
});

describe('the body', () => {
  const [first = '', ...rest] = PARAGRAPHS;
  const escaped = paragraphs().replaceAll('<', '&lt;');

  test.each([
    ['broken by <br>', `<div>${PARAGRAPHS.join('<br><br>　　')}</div>`],
    ['hidden until a script runs', `<div style="visibility: hidden">${paragraphs()}</div>`],
    [
      'split by an advertisement',
      `<div><div>${paragraphs([first])}</div><div class="ad">新盘开售，欢迎品鉴。</div><div>${paragraphs(rest)}</div></div>`,
    ],
    ['in a wrapper named for its neighbour', `<div class="has-sidebar">${paragraphs()}</div>`],
    [
      'in embedded JSON',
      `<script>window.DATA = ${JSON.stringify({ content: paragraphs() }).replaceAll('<', '\\u003c')};</script>`,
    ],
    ['escaped in a JavaScript literal', `<script>var info = { content: '${escaped}' };</script>`],
    ['in a variable', `<script>var contentdate  = '${paragraphs()}';</script>`],
    ['in a template literal', `<script>const widgetContent = \`${paragraphs()}\`;</script>`],
    ['plain text in JSON', `<script>state = ${JSON.stringify({ content: BODY })};</script>`],
    [
      'in JSON within a string',
      `<script>state = JSON.parse(${JSON.stringify(JSON.stringify({ content: paragraphs() }))});</script>`,
    ],
    ['in a text area', `<textarea class="article-content">${escaped}</textarea>`],
    [
      'in JSON-LD',
      `<script type="application/ld+json">${JSON.stringify({ '@type': 'NewsArticle', articleBody: BODY })}</script>`,
    ],
    [
      'followed by prompts',
      `<div>${paragraphs([...PARAGRAPHS, '扫描二维码，关注晨江网', '责任编辑：周平', '晨江网招聘记者，待遇从优。'])}<ul>${links(3)}</ul></div>`,
    ],
    [
      'with a link home run on',
      `<div>${paragraphs().replace(/<\/p>$/, '<a href="/">返回晨江，查看更多</a></p>')}</div>`,
    ],
  ])('is read when %s', (_, body) => {
    expect(read(portal({ body }))).toMatchObject({ isArticle: true, body: BODY });
  });

  test('keeps a report about copyright', () => {
    const text = '法院认为，被告未经许可使用并转载原告的照片，侵犯了版权所有者的权利。';
    expect(
      read(portal({ body: `<div>${paragraphs([...PARAGRAPHS, text])}</div>` })).body,
    ).toContain(text);
  });

  test.each([
    ['comments', `<div class="comment-list">${paragraphs().repeat(3)}</div>`],
    [
      'articles',
      `<div><h1 class="top">另一篇文章的标题写在这里</h1>${paragraphs().repeat(3)}</div>`,
    ],
  ])('is a news flash, with longer %s below it', (_, after) => {
    const flash =
      '晨江网快讯，临江市气象台发布暴雨橙色预警，预计今夜有大到暴雨，全市中小学明天停课一天。';
    const page = portal({
      headline: `<h1 class="top">${TITLE}</h1>`,
      body: paragraphs([flash]),
      after,
    });
    expect(read(page)).toMatchObject({ isArticle: true, body: flash });
  });

  test('of a gallery is its captions', () => {
    const list = PARAGRAPHS.map((note, n) => ({ img: `https://img.example/${n}.jpg`, note }));
    const body = `<textarea name="gallery-data">${JSON.stringify({ list })}</textarea>`;
    expect(read(portal({ body }))).toMatchObject({
      isArticle: true,
      body: BODY,
      images: list.map(({ img }) => img),
    });
  });
});

test("gives the report's own pictures, by their real addresses", () => {
  const body = `<div><p><img src="/blank.gif" data-src="a.jpg"></p>${paragraphs()}
    <img src="//img.example/b.jpg"><img src="c.png" width="16"><div class="share"><img src="d.jpg"></div></div>`;
  expect(read(portal({ body, after: '<img src="e.jpg">' })).images).toEqual([
    'https://news.example/city/a.jpg',
    'https://img.example/b.jpg',
  ]);
});

test('gives each web link once, against <base>', () => {
  const page = parsePage(
    `<base href="/sub/"><link rel="canonical" href="c.html"><a href="a.html"><img></a>
    <a href="a.html"><b>标题</b>一</a><a href="javascript:go()">二</a><a href="#top">三</a>`,
    URL,
  );
  expect(findLinks(page)).toEqual([{ url: 'https://news.example/sub/a.html', text: '标题一' }]);
  expect(findCanonical(page)).toBe('https://news.example/sub/c.html');
});

test.each([
  ['/city/8801.html', '/city/8801_2.html', true],
  ['/city/8801_2.html', '/city/8801_3.html', true],
  ['/show?id=7', '/show?id=7&page=2', true],
  ['/city/8801_3.html', '/city/8801_3.html', false],
  ['/city/8801.html', '/city/8802.html', false],
  ['/news/41.html', '/news/42.html', false],
  ['/show?id=7', '/show?id=8&page=2', false],
])('from %s, 下一页 at %s is the same article: %s', (here, next, isSame) => {
  const { nextPageUrl } = read(
    portal({ after: `<a href="${next}">下一页&gt;</a>` }),
    `https://news.example${here}`,
  );
  expect(nextPageUrl).toBe(isSame ? `https://news.example${next}` : undefined);
});

describe('a page that is no article', () => {
  test.each([
    ['deleted', '<title>晨江网</title><p>该内容已被发布者删除</p>'],
    [
      'deleted',
      portal({ head: '<title>404 页面不存在</title>', headline: '', byline: '', body: '' }),
    ],
    [
      'deleted',
      portal({
        headline: '',
        byline: '',
        body: '<p>抱歉，您访问的文章不存在，5秒后返回首页。</p>',
      }),
    ],
    ['login', '<title>晨江通行证</title><form><input type="password">短信验证码</form>'],
    ['login', portal({ byline: '', body: '<p>本文为会员内容，请登录后阅读全文。</p>' })],
    ['login', portal({ body: '<p>本文为会员内容，请登录后阅读全文。</p>' })],
    ['captcha', '<title>安全验证</title><p>请拖动滑块完成拼图</p>'],
  ])('is known as %s', (blocked, html) => {
    expect(read(html)).toMatchObject({ isArticle: false, blocked });
  });

  test('is not a report about a deleted post', () => {
    const title = '涉事文章已被删除 平台回应';
    const page = portal({ head: `<title>${title}</title>`, headline: `<h1>${title}</h1>` });
    expect(read(page)).toMatchObject({ isArticle: true, blocked: undefined });
  });

  const teasers = `<div><h3><a href="/1.html">${TITLE}</a></h3><p>${PARAGRAPHS[1]}</p><p>2026-01-05 08:30</p></div>`;
  test.each([
    [
      'a list of summaries',
      `<title>城市频道_晨江网</title><h1>城市频道</h1><div>${teasers.repeat(8)}</div>`,
    ],
    [
      'a forum thread',
      portal({
        byline: '<p>楼主</p><p>发表于 2026-01-05 08:30</p><p>只看该作者</p>',
        body: paragraphs(PARAGRAPHS.slice(1)),
      }),
    ],
    [
      'a list beside a sign-in form',
      `<title>要闻</title><input type="password"><ul>${links(9)}</ul>`,
    ],
    [
      'a product',
      portal({ byline: '<a href="/cart">加入购物车</a>', body: paragraphs(PARAGRAPHS.slice(1)) }),
    ],
  ])('may be %s', (_, html) => {
    expect(read(html)).toMatchObject({ isArticle: false, blocked: undefined, needsScripts: false });
  });

  test('may be empty until its scripts run', () => {
    const shell = '<title>晨江网</title><div id="app"></div><script src="/app.js"></script>';
    expect(read(shell)).toMatchObject({ isArticle: false, needsScripts: true });
  });
});

describe('hints', () => {
  test('win over the rules', () => {
    const after =
      '<b id="t">另一个标题</b><i id="s">来源：江畔周刊</i><div id="b"><div id="b"><p>一句话。</p><p class="x">推广</p></div></div>';
    const hints = {
      selectors: { title: '#t', source: '#s', body: '#b', remove: '.x' },
      values: { publishedAt: NOW },
    };
    expect(read(portal({ after }), URL, hints)).toMatchObject({
      title: '另一个标题',
      source: '江畔周刊',
      body: '一句话。',
      publishedAt: NOW,
    });
  });

  test('for the body leave the credits under it to the rules', () => {
    const page = portal({
      byline: '',
      body: `<div id="b">${paragraphs().repeat(6)}<p>完。</p></div><p>来源：江畔周刊</p>`,
    });
    expect(read(page, URL, { selectors: { body: '#b' } }).source).toBe('江畔周刊');
  });

  test('that find nothing leave the page to the rules', () => {
    const hints = {
      selectors: { title: '#no', time: '#no', body: '#no' },
      values: { title: ' ', bodyHtml: '<p></p>' },
    };
    expect(read(portal(), URL, hints)).toEqual(read(portal()));
  });

  test('do not make an article of a notice', () => {
    const page = portal({ body: '<div id="b">该内容已被发布者删除</div>' });
    expect(read(page, URL, { selectors: { body: '#b' } })).toMatchObject({
      isArticle: false,
      blocked: 'deleted',
    });
  });
});

test('any tag soup gives tidy paragraphs and web addresses', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ...PARAGRAPHS,
      ...portal().split(/(?=<)/),
      '<br>',
      '<td>',
      '<svg>',
      '<script>',
      '<!--',
      '\n',
    ),
    fc.string().map((text) => `<img src="${text}"><a href="${text}" rel="next">`),
    fc.string({ unit: 'grapheme' }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const { body, images } = read(pieces.join(''));
      const found = findLinks(parsePage(pieces.join(''), URL));
      expect(body).not.toMatch(/^\s|\s$|\s\s/);
      for (const url of [...images, ...found.map((link) => link.url)]) {
        expect(url).toMatch(/^https?:\/\//);
      }
    }),
  );
});
