import { escapeHtml, beijingTime, json, refuseStrangers, script } from '../http';
import { articlePage, bodyHtml, plainPage } from '../page';
import { published, type PortalArticle, type PortalId, type Route, type World } from '../world';
import { LOGIN_COOKIE } from './accounts';
import { netease } from './netease';
import { sina } from './sina';
import { tencent } from './tencent';

/** As on the real sites, the hits end with an article that has none of the words. */
function hitsOf(world: World, site: PortalId, now: Date, words: string | null): PortalArticle[] {
  const all = published(world, site, now);
  const holds = ({ title, paragraphs }: PortalArticle): boolean =>
    (words ?? '').split(' ').every((word) => `${title} ${paragraphs.join(' ')}`.includes(word));
  const hits = all.filter(holds).slice(0, 19);
  return hits.length > 0 ? [...hits, ...all.filter((one) => !holds(one)).slice(0, 1)] : [];
}

function highlighted(text: string, words: string | null): string {
  return escapeHtml(text).replace(words ?? '', '<font color="red">$&</font>');
}

const searchSina: Route = (request, world, now) => {
  const words = request.url.searchParams.get('q');
  const list = hitsOf(world, 'sina', now, words).map((article) => ({
    title: highlighted(article.title, words),
    url: sina.addressOf(article),
    intro: article.paragraphs[0],
    media_show: article.source,
    ctime: Math.floor(article.publishedAt.getTime() / 1000),
  }));
  return (
    refuseStrangers(request, 'sina.com.cn') ??
    json({ code: 0, data: { list: list.length > 0 ? list : null } })
  );
};

const searchTencent: Route = (request, world, now) => {
  const newsList = hitsOf(world, 'tencent', now, request.url.searchParams.get('query')).map(
    (article) => ({
      title: article.title,
      url: tencent.addressOf(article).replace('news.qq.com/rain', 'view.inews.qq.com'),
      time: beijingTime(article.publishedAt),
    }),
  );
  const found =
    newsList.length > 0
      ? { secList: [{ component: 'hotWords' }, { component: 'pictext', newsList }] }
      : { isEmpty: 1 };
  return refuseStrangers(request, 'qq.com') ?? json({ ret: 0, ...found });
};

const searchNetease: Route = ({ url }, world, now) => {
  const words = url.searchParams.get('keyword');
  const cards = hitsOf(world, 'netease', now, words).map(
    (article) =>
      `<div class="keyword_new"><h3><a href="${netease.addressOf(article)}">${highlighted(article.title, words)}</a></h3></div>`,
  );
  const recommended = '<h3><a href="/dy/article/KRECOMMEND000001.html">大家都在看</a></h3>';
  return plainPage(`${escapeHtml(words ?? '')}_网易搜索`, cards.join('') + recommended);
};

const idOf = ({ serial }: PortalArticle): string => String(202_601_000_000_000 + serial);

/** The Paper and Eastmoney have no news of their own here, and reprint Sohu's. */
const reprint: Route = ({ url }, world, now) => {
  const article = published(world, 'sohu', now).find((one) => url.pathname.includes(idOf(one)));
  if (!article) return undefined;
  const body = `<h1>${escapeHtml(article.title)}</h1><div class="time">${beijingTime(article.publishedAt)}</div><article>${bodyHtml(article)}</article>`;
  return articlePage(article, { siteName: '转载', head: '', body });
};

const searchThePaper: Route = ({ body = '' }, world, now) => {
  const { word } = JSON.parse(body) as { word: string };
  const list = hitsOf(world, 'sohu', now, word).map((article) => ({
    contId: idOf(article),
    name: highlighted(article.title, word),
    pubTimeLong: article.publishedAt.getTime(),
    contType: 0,
  }));
  return json({ code: 200, data: { list } });
};

const searchEastmoney: Route = (request, world, now) => {
  const query = request.url.searchParams;
  const { keyword } = JSON.parse(query.get('param') ?? '') as { keyword: string };
  const cmsArticleWebOld = hitsOf(world, 'sohu', now, keyword).map((article) => ({
    title: highlighted(article.title, keyword),
    url: `http://finance.eastmoney.com/a/${idOf(article)}.html`,
    date: beijingTime(article.publishedAt),
    mediaName: article.source,
  }));
  const reply = `${query.get('cb')}(${JSON.stringify({ result: { cmsArticleWebOld } })})`;
  return refuseStrangers(request, 'eastmoney.com') ?? script(reply);
};

/** Each of Ifeng's articles has someone who posts its headline. */
const searchWeibo: Route = ({ url, cookie }, world, now) => {
  const container = new URLSearchParams(url.searchParams.get('containerid') ?? '');
  if (container.get('100103type') !== '61') return undefined;
  if (!cookie?.includes(LOGIN_COOKIE)) return json({ ok: -100 });
  const group = hitsOf(world, 'ifeng', now, container.get('q')).map((article) => {
    const [weekday, day, month, year, clock] = article.publishedAt.toUTCString().split(/,? /);
    const mblog = {
      id: idOf(article),
      text: `<a href="/search">#${escapeHtml(article.title)}#</a> 怎么看？`,
      created_at: `${weekday} ${month} ${day} ${clock} +0000 ${year}`,
      user: { screen_name: '虚构博主' },
    };
    return { card_type: 9, mblog };
  });
  return json({ ok: 1, data: { cards: [{ card_type: 11, card_group: group }] } });
};

export const searchRoutes: Record<string, Route> = {
  'search.sina.com.cn/api/news': searchSina,
  'i.news.qq.com/gw/pc_search/result': searchTencent,
  'www.163.com/search': searchNetease,
  'api.thepaper.cn/search/web/news': searchThePaper,
  'www.thepaper.cn/newsDetail_forward_*': reprint,
  'search-api-web.eastmoney.com/search/jsonp': searchEastmoney,
  'finance.eastmoney.com/a/*': reprint,
  'm.weibo.cn/api/container/getIndex': searchWeibo,
};
