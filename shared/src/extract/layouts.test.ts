import { describe, expect, test } from 'vitest';
import { extractArticle } from './article';
import { parsePage } from './page';

const TITLE = '青川市跨江大桥今日通车 两岸车程缩至十分钟';
const PARAGRAPHS = [
  '记者从青川市交通运输局获悉，历时五年建设的跨江大桥今天上午正式通车，两岸四条接线同步启用。',
  '据介绍，大桥全长三公里，连接高铁站和老城区，设计时速八十公里，预计每天通行车辆六万辆次。',
];
const BODY = PARAGRAPHS.map((text) => `<p>${text}</p>`).join('');
const BYLINE = '<div>2021-03-05 09:07 来源：青川日报</div>';
const repeated = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n)).join('');
const datedLinks = (count: number) =>
  `<ul>${repeated(count, (n) => `<li><a href="/${n}.html">全省第${n}批重点项目集中开工建设取得进展</a>2021-06-10 10:10</li>`)}</ul>`;

function read({
  title = `${TITLE}_青川网`,
  head = '',
  over = '',
  headline = `<h1>${TITLE}</h1>`,
  byline = BYLINE,
  body = BODY,
  under = '',
  path = '/news/8801.html',
}) {
  const html = `<title>${title}</title>${head}${over}
    <div>${headline}${byline}<div>${body}</div>${under}</div><div>${datedLinks(10)}</div>`;
  const now = new Date('2024-08-09T12:00:00+08:00');
  return extractArticle(parsePage(html, `https://news.example${path}`), { now });
}

describe('the time', () => {
  const otherMeta = '<meta name="PubDate" content="2021-03-05 23:00">';
  test.each([
    ['after that of the update', { byline: '更新：2021-03-06 11:00 发布：2021-03-05 09:07' }],
    ['on a leaf with the year below', { byline: '<p>03/05</p><p>2021</p><p>09:07</p>' }],
    ['in a sentence of a blog', { byline: '<p>本文由 李明 于2021年3月5日 09:07发表。</p>' }],
    ['with no year, against the metadata', { byline: '<p>03-05 09:07</p>', head: otherMeta }],
    [
      'under the body, against the metadata',
      { byline: '', under: '发布时间：2021-03-05 09:07', head: otherMeta },
    ],
    [
      'far under the body',
      { byline: '', under: `${repeated(12, () => '<p><a href="/">桥</a></p>')}2021-03-05 09:07` },
    ],
    ['in a tooltip', { byline: '<span title="2021-03-05 09:07">3年前</span>' }],
    ['written by a script', { byline: '<script>document.write("2021-03-05 09:07:00")</script>' }],
    [
      'in a comment',
      { byline: '<!--enpproperty <date>2021-03-05 09:07:00.0</date>/enpproperty-->' },
    ],
  ])('is read %s', (_, parts) => {
    expect(read(parts).publishedAt).toEqual(new Date('2021-03-05T09:07+08:00'));
  });

  test.each([
    [
      "an e-paper's credit",
      { byline: '<p>本报记者 李明 《青川日报》（2021年03月05日 第 01 版）</p>' },
    ],
    [
      "a byline under the masthead's clock",
      { over: '<p>2024-08-09 12:00:00</p>', byline: '<p>2021-03-05</p>' },
    ],
    [
      "the address, against a recommendation's script",
      {
        byline: '<script>more = [{ pubtime: "2021-06-10 10:10" }]</script>',
        path: '/2021/0305/1.html',
      },
    ],
    ['an address without zeros', { byline: '', path: '/art/2021/3/5/art_1_2.html' }],
    ['an address with a serial number', { byline: '', path: '/news/202103050012.aspx' }],
  ])('is the day in %s', (_, parts) => {
    expect(read(parts).publishedAt).toEqual(new Date('2021-03-05T00:00+08:00'));
  });

  test.each([
    ['a list of other articles', ''],
    ['a comment', '<h3>网友评论</h3><p>张三 2021-03-07 12:00</p>'],
  ])('is not that of %s', (_, under) => {
    expect(read({ byline: '', under }).publishedAt).toBeUndefined();
  });
});

test.each([
  ['a channel', { title: '公司新闻', over: '<h1>公司新闻</h1>', headline: `<h3>${TITLE}</h3>` }],
  [
    'a logo',
    {
      title: '青川理工大学',
      over: '<h1 class="logo">青川理工大学</h1>',
      headline: `<h3>${TITLE}</h3>`,
    },
  ],
  ['a count of comments', { headline: `<h1>${TITLE} <a href="#c">评论(12)</a></h1>` }],
  [
    "an e-paper's kicker and subtitle",
    {
      title: '青川日报数字报',
      headline: `<p>历时五年建设 串联三大片区</p><p>${TITLE}</p><p>——我市交通建设综述</p>`,
      byline: '',
    },
  ],
])('the title is told from %s', (_, parts) => {
  expect(read(parts).title).toBe(TITLE);
});

test.each(['市长张明调研青川市人民医院', '2021年3月4日青川市空气质量通报'])(
  '%s is a headline, and no name or date',
  (text) => {
    expect(read({ title: '青川市人民政府', headline: `<p>${text}</p>` }).title).toBe(text);
  },
);

test.each([
  '<p>编辑 | 周平</p>',
  '<p>编辑 周平 校对 李四</p>',
  '<p>+1</p>',
  '<p>一审：周平 二审：李四</p>',
  '<p>广告声明：文内含有的对外跳转链接，用于传递更多信息。</p>',
  '<p>本文地址：https://news.example/8801.html</p>',
  datedLinks(5),
])('the body ends before %s', (tail) => {
  expect(read({ body: BODY + tail })).toMatchObject({
    isArticle: true,
    body: PARAGRAPHS.join('\n'),
  });
});

test.each([
  [true, 'a notice of one line', { body: '<p>现将有关方案印发给你们，请认真贯彻执行。</p>' }],
  [
    true,
    'a signed round-up',
    {
      body: repeated(
        5,
        (n) => `<p><a href="/${n}">跨江大桥通车的第${n}条消息</a></p><p>${PARAGRAPHS[1]}</p>`,
      ),
      under: '责任编辑：周平',
    },
  ],
  [true, 'a report around related links', { body: BODY + datedLinks(5) + BODY }],
  [
    true,
    'a report with a table of dates',
    {
      body: `${BODY}<table>${repeated(9, (n) => `<tr><td>${n}号墩<td>2020-03-01`)}</table>${BODY}`,
    },
  ],
  [
    false,
    'a list with an introduction',
    { byline: '<p>2021-03-05</p>', body: `<p>${PARAGRAPHS[0]}</p>` },
  ],
  [
    false,
    'a privacy policy',
    { title: '青川网隐私政策', headline: '<h1>青川网隐私政策</h1>', byline: '<p>2021-03-05</p>' },
  ],
  [
    false,
    'a download',
    { byline: '<p>软件大小：32MB 软件语言：中文 2021-03-05</p><p>立即下载</p>' },
  ],
  [false, "a channel's front", { byline: '<p>2021-03-05 09:07</p>', path: '/finance/' }],
])('isArticle is %s for %s', (expected, _, parts) => {
  expect(read(parts).isArticle).toBe(expected);
});

test.each([
  ['作者：记者林小舟', '林小舟'],
  ['作者：admin', undefined],
  ['作者：转载请注明：', undefined],
])('the author in %s is %s', (credit, author) => {
  expect(read({ byline: `<p>2021-03-05 ${credit}</p>` }).author).toBe(author);
});
