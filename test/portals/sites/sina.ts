import { beijingDay } from '@newsvane/shared/values/time';
import { beijingTime, escapeHtml, json, refuseStrangers, reply, script } from '../http';
import { COMMENTS } from '../news/comments';
import { articlePage, bodyElement, frontPage, late } from '../page';
import { countsAt, heatAt, hottest, latest, published } from '../world';
import type { Portal, PortalArticle, Route } from '../world';

const idOf = (article: PortalArticle): string =>
  `nvnewsa${String(article.serial).padStart(7, '0')}`;
const addressOf = (article: PortalArticle): string =>
  `https://news.sina.com.cn/o/${beijingDay(article.publishedAt)}/doc-i${idOf(article)}.shtml`;

/** As on the real site, the address does not tell it. */
const channelOf = (article: PortalArticle): string => (article.serial % 2 ? 'sh' : 'gn');

const ranking: Route = (_, world, now) => {
  const data = hottest(world, 'sina', now).map((article) => ({
    title: article.title,
    media: article.source,
    url: addressOf(article).replace('https:', 'http:'),
    top_num: (40 * heatAt(article, now)).toLocaleString('en'),
    time: article.publishedAt.toUTCString().replace('GMT', '+0000'),
  }));
  const ascii = JSON.stringify({ data }).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return script(`var data = ${ascii};`);
};

const roll: Route = (request, world, now) => {
  const data = latest(world, 'sina', now).map((article) => ({
    docid: `comos:${idOf(article)}`,
    title: article.title,
    url: addressOf(article),
    media_name: article.source,
    ctime: String(Math.floor(article.publishedAt.getTime() / 1000)),
  }));
  return refuseStrangers(request, 'sina.com.cn') ?? json({ result: { status: { code: 0 }, data } });
};

const home: Route = (_, world, now) =>
  frontPage(
    '新浪新闻',
    latest(world, 'sina', now).map((one) => ({ url: addressOf(one), title: one.title })),
  );

const page: Route = ({ url }, world, now) => {
  const article = published(world, 'sina', now).find((one) => url.pathname.includes(idOf(one)));
  if (!article) return undefined;
  const { comments, participants } = countsAt(article, now);
  const time = beijingTime(article.publishedAt);
  return articlePage(article, {
    siteName: '新浪新闻',
    head: `<meta name="sudameta" content="urlpath:o/">
<meta property="og:url" content="${addressOf(article)}">
<meta property="article:published_time" content="${time.replace(' ', 'T')}+08:00">
<meta name="sudameta" content="comment_channel:${channelOf(article)};comment_id:comos-${idOf(article)}">`,
    body: `<h1 class="channel-logo">新闻中心</h1><div class="main-content"><h1 class="main-title">${escapeHtml(article.title)}</h1>
<div class="date-source"><span class="date">${time.replace(/^(\d+)-(\d+)-(\d+)( \d+:\d+).*/, '$1年$2月$3日$4')}</span>
<a class="source">${escapeHtml(article.source)}</a></div>
${bodyElement(article, 'div', 'class="article" id="article"')}
<div class="blk-comment"><a data-sudaclick="comment_sum_p" ${late(comments?.toLocaleString('en'))}>0</a>条评论|<a data-sudaclick="comment_participatesum_p" ${late(participants?.toLocaleString('en'))}>0</a>人参与</div></div>`,
  });
};

const thread: Route = (request, world, now) => {
  const query = request.url.searchParams;
  const article = published(world, 'sina', now).find(
    (one) =>
      query.get('newsid') === `comos-${idOf(one)}` && query.get('channel') === channelOf(one),
  );
  if (!article) return json({ result: { status: { code: 4, msg: 'no such thread' } } });
  const { comments: show = 0, participants: total } = countsAt(article, now);
  const news = { newsid: query.get('newsid'), title: article.title };
  const cmntlist = COMMENTS.map((one) => ({
    nick: one.author,
    content: one.text,
    agree: String(one.likes),
  }));
  const text = JSON.stringify({
    result: { status: { code: 0 }, count: { show, total }, news, cmntlist },
  });
  return (
    refuseStrangers(request, 'sina.com.cn') ??
    reply(text, `application/json; charset=${query.get('oe') === 'utf-8' ? 'utf-8' : 'gbk'}`)
  );
};

export const sina: Portal = {
  addressOf,
  routes: {
    'news.sina.com.cn/': home,
    'top.news.sina.com.cn/ws/GetTopDataList.php': ranking,
    'feed.mix.sina.com.cn/api/roll/get': roll,
    'comment5.news.sina.com.cn/page/info': thread,
    'news.sina.com.cn/*/doc-i*': page,
    'news.sina.cn/*/detail-i*': page,
  },
};
