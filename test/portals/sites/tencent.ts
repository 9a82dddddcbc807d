import { beijingTime, escapeHtml, inlineJson, json } from '../http';
import { articlePage, bodyHtml } from '../page';
import {
  countsAt,
  heatAt,
  hottest,
  published,
  type Portal,
  type PortalArticle,
  type Route,
} from '../world';

function idOf({ publishedAt, serial }: PortalArticle): string {
  const day = beijingTime(publishedAt).slice(0, 10).replaceAll('-', '');
  return `${day}A${String(serial).padStart(5, '0')}00`;
}

const hotList: Route = (_, world, now) => {
  const banner = { id: 'TIP0000000000000000', title: '榜单说明（虚构）' };
  const rows = hottest(world, 'tencent', now).map((article) => {
    const { views, comments, likes } = countsAt(article, now);
    return {
      id: idOf(article),
      title: article.title,
      time: beijingTime(article.publishedAt),
      source: article.source,
      readCount: views,
      commentNum: comments,
      likeInfo: likes,
      hotEvent: { hotScore: heatAt(article, now) },
    };
  });
  return json({ ret: 0, idlist: [{ newslist: [banner, ...rows] }] });
};

const page: Route = ({ url }, world, now) => {
  const article = published(world, 'tencent', now).find((one) => url.pathname.endsWith(idOf(one)));
  if (!article) return undefined;
  const data = {
    cmsId: idOf(article),
    title: article.title,
    media: article.source,
    pubtime: beijingTime(article.publishedAt),
    originContent: { text: bodyHtml(article) },
  };
  return articlePage(article, {
    siteName: '腾讯新闻',
    head: `<script>window.DATA = ${inlineJson(data)};</script>`,
    body: `<div class="content-article"><h1>${escapeHtml(article.title)}</h1>
<div class="rich_media_content">${bodyHtml(article)}</div></div>`,
  });
};

const comments: Route = ({ url }, world, now) => {
  const id = url.searchParams.get('article_id');
  const article = published(world, 'tencent', now).find((one) => idOf(one) === id);
  return article && json({ ret: 0, comments: { count: countsAt(article, now).comments } });
};

export const tencent: Portal = {
  addressOf: (article) => `https://news.qq.com/rain/a/${idOf(article)}`,
  routes: {
    'r.inews.qq.com/gw/event/hot_ranking_list': hotList,
    'news.qq.com/rain/a/*': page,
    'i.news.qq.com/getQQNewsComment': comments,
  },
};
