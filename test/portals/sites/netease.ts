import { beijingTime, escapeHtml, json, refuseStrangers, script } from '../http';
import { COMMENTS } from '../news/comments';
import { articlePage, bodyElement, frontPage, late } from '../page';
import { countsAt, heatAt, hottest, latest, published } from '../world';
import type { Portal, PortalArticle, Route } from '../world';

const idOf = (article: PortalArticle): string =>
  `K${String(article.serial).padStart(7, '0')}0001899O`;
const addressOf = (article: PortalArticle): string =>
  `https://www.163.com/dy/article/${idOf(article)}.html`;

function rowOf(article: PortalArticle): Record<string, string> {
  return { title: article.title, source: article.source, ptime: beijingTime(article.publishedAt) };
}

const hotList: Route = (_, world, now) => {
  const items = hottest(world, 'netease', now).map((article) => ({
    ...rowOf(article),
    contentId: idOf(article),
    type: 'doc',
    hotValue: heatAt(article, now),
    click: countsAt(article, now).views,
    commentCount: countsAt(article, now).participants,
  }));
  return json({ code: 0, message: 'success', data: { items } });
};

function docList(field: string, pick: typeof latest): Route {
  return (_, world, now) => {
    const rows = pick(world, 'netease', now).map((one) => ({ ...rowOf(one), docid: idOf(one) }));
    return json({ code: 200, msg: 'success', data: { [field]: rows } });
  };
}

const channel: Route = (_, world, now) => {
  const rows = latest(world, 'netease', now).map((article) => ({
    title: article.title,
    docurl: addressOf(article),
    tienum: countsAt(article, now).participants,
    source: article.source,
    time: beijingTime(article.publishedAt).replace(/^(\d+)-(\d+)-(\d+)/, '$2/$3/$1'),
  }));
  return script(`data_callback(${JSON.stringify(rows)})`, 'gbk');
};

const home: Route = (_, world, now) =>
  frontPage(
    '网易',
    latest(world, 'netease', now).map((one) => ({ url: addressOf(one), title: one.title })),
  );

const page: Route = ({ url }, world, now) => {
  const article = published(world, 'netease', now).find((one) => url.pathname.includes(idOf(one)));
  if (!article) return undefined;
  return articlePage(article, {
    siteName: '网易订阅',
    head: `<link rel="canonical" href="${addressOf(article)}">`,
    body: `<div class="post_main"><h1 class="post_title">${escapeHtml(article.title)}</h1>
<div class="post_info">${beijingTime(article.publishedAt)}　来源: <a href="/dy/media/T1.html">${escapeHtml(article.source)}</a></div>
<div class="post_content"><div class="post_top"><a class="js-tielink js-tiejoincount" ${late(countsAt(article, now).participants)}>0</a></div>
${bodyElement(article, 'div', 'class="post_body"')}</div></div>`,
  });
};

const thread: Route = (request, world, now) => {
  const { pathname } = request.url;
  const article = published(world, 'netease', now).find((one) => pathname.endsWith(idOf(one)));
  if (!article) return undefined;
  const { comments = 0, participants = comments, likes } = countsAt(article, now);
  const counts = { tcount: comments, rcount: Math.min(comments, participants), vote: likes };
  const votes = { cmtVote: participants - counts.rcount, cmtAgainst: 0, cmtCount: participants };
  return (
    refuseStrangers(request, '163.com') ??
    json({ docId: idOf(article), title: article.title, ...counts, ...votes })
  );
};

const commentPage: Route = (request) => {
  const comments = COMMENTS.map(({ author, text, likes }) => ({
    user: { nickname: author },
    content: text,
    vote: likes,
  }));
  const reply = { commentIds: ['0', '0,1'], comments: Object.fromEntries(comments.entries()) };
  return refuseStrangers(request, '163.com') ?? json(reply);
};

export const netease: Portal = {
  addressOf,
  routes: {
    'www.163.com/': home,
    'news.163.com/': home,
    'gw.m.163.com/nc-main/api/v1/hqc/no-repeat-hot-list': hotList,
    'm.163.com/fe/api/hot/news/flow': docList('list', hottest),
    'gw.m.163.com/nc/api/v1/feed/static/normal-list': docList('items', latest),
    'news.163.com/special/cm_*': channel,
    'comment.api.163.com/api/v1/products/*/threads/*/comments/newList': commentPage,
    'comment.api.163.com/api/v1/products/*/threads/*': thread,
    '*.163.com/*.html': page,
  },
};
