import { beijingTime, escapeHtml, inlineJson, refuseStrangers, script } from '../http';
import { articlePage, bodyElement, bodyHtml, frontPage, late } from '../page';
import { countsAt, hottest, latest, published } from '../world';
import type { Portal, PortalArticle, Route } from '../world';

const idOf = (article: PortalArticle): string => `8nV${String(article.serial).padStart(8, '0')}`;
const addressOf = (article: PortalArticle): string => `https://news.ifeng.com/c/${idOf(article)}`;

function list(field: string, pick: typeof latest): Route {
  return (_, world, now) => {
    const rows = pick(world, 'ifeng', now).map((article) => ({
      url: addressOf(article),
      title: article.title,
      newsTime: beijingTime(article.publishedAt),
    }));
    return frontPage('凤凰网', rows, `var allData = ${inlineJson({ [field]: rows })};`);
  };
}

const page: Route = ({ url }, world, now) => {
  const article = published(world, 'ifeng', now).find((one) => url.pathname.endsWith(idOf(one)));
  if (!article) return undefined;
  const { comments, participants } = countsAt(article, now);
  const docData = {
    base62Id: idOf(article),
    title: article.title,
    newsTime: beijingTime(article.publishedAt),
    source: article.source,
    pcUrl: addressOf(article),
    commentUrl: `ucms_${idOf(article)}`,
    contentData: {
      contentList: article.lateBody ? [] : [{ type: 'text', data: bodyHtml(article) }],
    },
  };
  return articlePage(article, {
    siteName: '凤凰网',
    head: `<meta property="og:url" content="${addressOf(article)}">`,
    body: `<div class="index_artical_k2Lq"><h1 class="index_topic_9dXe">${escapeHtml(article.title)}</h1>
<div class="index_info_Tb41"><span>${docData.newsTime}</span> <span>${escapeHtml(article.source)}</span>
<a class="index_joinNum_c7Ya"><span ${late(participants)}>0</span><span>人参与</span></a>
<a class="index_commentNum_Zp0s"><span ${late(comments)}>0</span><span>评论</span></a></div>
${bodyElement(article, 'div', 'class="index_main_content_u3Rw"')}</div>
<script>var allData = ${inlineJson({ docData, __cd__: 'c01049em.ifeng.com' })};</script>`,
  });
};

const comments: Route = (request, world, now) => {
  const key = request.url.searchParams.get('docUrl');
  const article = published(world, 'ifeng', now).find((one) => key === `ucms_${idOf(one)}`);
  if (!article) return undefined;
  const { comments: count = 0, participants } = countsAt(article, now);
  const data = JSON.stringify({ count, join_count: participants, allow_comment: 1, comments: [] });
  return refuseStrangers(request, 'ifeng.com') ?? script(`var commentJsonVarStr___=${data};`);
};

export const ifeng: Portal = {
  addressOf,
  routes: {
    'www.ifeng.com/': list('hotNews1', hottest),
    'news.ifeng.com/': list('newsstream', latest),
    '*.ifeng.com/c/*': page,
    'c01049em.ifeng.com/get': comments,
    'c01049em.ifeng.com/get.php': comments,
  },
};
