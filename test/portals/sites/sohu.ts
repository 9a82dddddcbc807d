import type { Totals } from '@newsvane/shared/api/figures';
import { HOUR, MINUTE } from '@newsvane/shared/values/time';
import { beijingTime, escapeHtml, inlineJson, json, refuseStrangers, status } from '../http';
import { COMMENTS } from '../news/comments';
import { articlePage, bodyElement, frontPage, late } from '../page';
import { countsAt, hottest, latest, published } from '../world';
import type { Portal, PortalArticle, Route } from '../world';

const idOf = (article: PortalArticle): string => String(900_000_000 + article.serial);
const pathOf = (article: PortalArticle): string => `/a/${idOf(article)}_120001`;
const addressOf = (article: PortalArticle): string => `https://www.sohu.com${pathOf(article)}`;

function front(variable: string): Route {
  return (_, world, now) => {
    const list = hottest(world, 'sohu', now).map((article) => ({
      id: Number(idOf(article)),
      title: article.title,
      url: `//m.sohu.com${pathOf(article)}?scm=1.2.3`,
    }));
    const data = inlineJson({ PlateBlock_1: { param: { newsData: { list } } } });
    return frontPage('搜狐', list, `window.${variable} = ${data};`);
  };
}

function age(article: PortalArticle, now: Date): string {
  const elapsed = now.getTime() - article.publishedAt.getTime();
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)}分钟前`;
  if (elapsed < 12 * HOUR) return `${Math.floor(elapsed / HOUR)}小时前`;
  return beijingTime(article.publishedAt).slice(0, 16);
}

const block: Route = ({ method, body = '' }, world, now) => {
  const key = /"tplCompKey":"(\w+)"/.exec(body)?.[1];
  if (method !== 'POST' || !key) return status(400);
  const list = latest(world, 'sohu', now).map((article) => ({
    id: Number(idOf(article)),
    title: article.title,
    url: `${pathOf(article)}?scm=0.0.0.0`,
    extraInfoList: [{ text: article.source }, { text: age(article, now) }],
  }));
  return json({ code: 0, success: true, data: { [key]: { list } } });
};

const page: Route = ({ url }, world, now) => {
  const article = published(world, 'sohu', now).find((one) => url.pathname === pathOf(one));
  if (!article) return undefined;
  const { views, comments } = countsAt(article, now);
  const shownViews = views && views >= 10_000 ? `${Math.floor(views / 10_000)}万` : views;
  return articlePage(article, {
    siteName: '搜狐网',
    head: `<meta name="mediaid" content="${escapeHtml(article.source)}">
<link rel="canonical" href="${addressOf(article)}">`,
    body: `<div class="user-info"><span data-role="info-read-num"><em>12亿</em></span></div>
<div class="article-do"><span data-role="comment-count" ${late(comments)}>0</span></div>
<div class="text"><div class="text-title"><h1>${escapeHtml(article.title)}</h1>
<div class="article-info"><span class="time" id="news-time" data-val="${article.publishedAt.getTime()}">${beijingTime(article.publishedAt).slice(0, 16)}</span></div></div>
${bodyElement(article, 'article', 'class="article" id="mp-editor"')}
<div class="read-wrap"><span class="read-num">阅读 (<em data-role="pv" data-val="$articleStat.pv" ${late(shownViews)}></em>)</span></div></div>`,
  });
};

function counter(format: (counts: Totals, id: string) => unknown): Route {
  return (request, world, now) => {
    const id = /(?:articles\/|mp_)(\d+)/.exec(request.url.href)?.[1];
    const article = published(world, 'sohu', now).find((one) => idOf(one) === id);
    if (!article) return undefined;
    return (
      refuseStrangers(request, 'sohu.com') ?? json(format(countsAt(article, now), idOf(article)))
    );
  };
}

export const sohu: Portal = {
  addressOf,
  routes: {
    'm.sohu.com/limit': front('WapHomeRenderData'),
    'www.sohu.com/': front('blockRenderData'),
    'news.sohu.com/': front('blockRenderData'),
    'odin.sohu.com/odin/api/blockdata': block,
    '*.sohu.com/a/*': page,
    'v2.sohu.com/public-api/articles/*/pv': counter(({ views = 0 }) => views),
    'uis.mp.sohu.com/wap/api/comments': counter(({ comments = 0 }) => ({
      code: 1,
      data: {
        totalCount: comments,
        comments: COMMENTS.map((one) => ({
          userName: one.author,
          content: one.text,
          likeCount: one.likes,
        })),
      },
    })),
    'uis.mp.sohu.com/wap/api/static/topic': counter(({ likes }, id) => ({
      code: 1,
      data: { [`mp_${id}`]: { 12: { totalCount: likes } } },
    })),
  },
};
