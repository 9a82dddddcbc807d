import * as z from 'zod';
import {
  bare,
  figure,
  headline,
  hostsUnder,
  moment,
  optionalText,
  requiredFigure,
  rows,
  shownCount,
  withQuery,
} from '../fields';
import type { Counted, CountedArticle, Endpoint, Row, Site } from '../site';

const PAGE_DATA = 'allData';
const COMMENT_HOST = 'c01049em.ifeng.com';

const listRows = rows(
  z
    .object({ url: z.string(), title: headline, newsTime: moment, source: optionalText })
    .transform(({ newsTime, ...row }): Row => ({ ...row, publishedAt: newsTime })),
);

function pageList(url: string, field: string): Endpoint<Row[]> {
  const pageData = z.object({ [field]: listRows });
  return {
    request: { url },
    read: (reply) => pageData.parse(reply.jsonAfter(PAGE_DATA))[field] ?? [],
  };
}

const appRow = z.object({
  type: z.literal('doc'),
  title: headline,
  source: optionalText,
  commentsUrl: optionalText,
  link: z.object({ weburl: z.string() }),
  hotLabel: z.object({ hotGrade: figure }).optional(),
});
const appReply = z.object({ data: z.object({ list: rows(appRow) }) });

function appHotList(now: Date): Endpoint<Row[]> {
  const query = { gv: '7.83.5', av: 0, proid: 'ifengnews', os: 'ios_18.0', st: now.getTime() };
  return {
    request: { url: withQuery('https://nine.ifeng.com/hotspotlistv2', query), method: 'POST' },
    read: (reply) =>
      appReply.parse(reply.json()).data.list.map((row) => {
        const id = row.commentsUrl?.match(/^ucms_(\w{11})$/)?.[1];
        const url = id ? `https://news.ifeng.com/c/${id}` : row.link.weburl;
        return { url, title: row.title, source: row.source, heat: row.hotLabel?.hotGrade };
      }),
  };
}

const commentReply = z.union([
  z.object({ allow_comment: z.literal([0, '0']) }).transform(() => ({})),
  z
    .object({ count: requiredFigure, join_count: figure })
    .transform((reply) => ({ comments: reply.count, participants: reply.join_count })),
]);

function comments(address: string, article: CountedArticle): Endpoint<Counted> {
  const query = { docUrl: `ucms_${article.key}`, format: 'js', job: 1, p: 1, pageSize: 20 };
  return {
    request: { url: withQuery(address, query), referer: article.url },
    read: (reply) => commentReply.parse(reply.jsonAfter('commentJsonVarStr___')),
  };
}

const articleData = z.object({
  __cd__: optionalText,
  docData: z.object({
    base62Id: optionalText,
    pcUrl: optionalText,
    title: optionalText,
    newsTime: moment,
    source: optionalText,
    fhhAccountDetail: z.object({ catename: optionalText }).optional().catch(undefined),
    contentData: z
      .object({ contentList: rows(z.object({ type: z.literal('text'), data: z.string() })) })
      .optional()
      .catch(undefined),
  }),
});

export const ifeng: Site = {
  id: 'ifeng',
  name: { zh: '凤凰网', en: 'ifeng' },
  aliases: ['凤凰', '凤凰新闻'],
  kind: 'portal',
  domains: ['ifeng.com'],
  pageHosts: hostsUnder(
    'ifeng.com',
    'www news finance tech auto biz pl feng i ishare ent sports mil culture history health',
  ),
  services: [
    `https://${COMMENT_HOST}/get`,
    `https://${COMMENT_HOST}/get.php`,
    'https://comment.ifeng.com/get.php',
  ],
  counts: ['comments', 'participants'],

  locate(address) {
    const { hostname, pathname } = address;
    const [, detour, key] = /^\/c\/(comment\/|s\/)?([0-9A-Za-z]{11})\/?$/.exec(pathname) ?? [];
    if (key) {
      const host = detour || hostname === 'i.ifeng.com' ? 'news.ifeng.com' : hostname;
      return { key, url: `https://${host}/c/${key}`, pageless: hostname === 'v.ifeng.com' };
    }
    const token = /^\/c\/s\/(v\d{3}[\w-]+)$/.exec(pathname)?.[1];
    if (token) return { key: `share-${token}`, url: bare(address), opaque: true };
    const legacy = /^\/a\/\d{8}\/(\d+)_\d+\.shtml$/.exec(pathname)?.[1];
    return legacy ? { key: `a-${legacy}`, url: bare(address) } : undefined;
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '首页热点', en: 'Front page' },
      recommended: true,
      intervalMinutes: 15,
      ranked: true,
      endpoints: () => [pageList('https://www.ifeng.com/', 'hotNews1')],
    },
    {
      id: 'latest',
      name: { zh: '即时资讯', en: 'Latest news' },
      recommended: true,
      intervalMinutes: 15,
      endpoints: () => [
        pageList('https://news.ifeng.com/', 'newsstream'),
        pageList('https://news.ifeng.com/shanklist/3-305565-', 'newsstream'),
      ],
    },
    {
      id: 'app-hot',
      name: { zh: '客户端热榜', en: 'App hot list' },
      recommended: false,
      intervalMinutes: 30,
      ranked: true,
      endpoints: (now) => [appHotList(now)],
    },
  ],

  counters(article) {
    if (article.key.includes('-')) return [];
    const { host = '' } = article.keys;
    const hasMoved = host !== COMMENT_HOST && /^c\d[a-z\d]+\.ifeng\.com$/.test(host);
    return [
      [
        comments(`https://${hasMoved ? host : COMMENT_HOST}/get`, article),
        comments(`https://${COMMENT_HOST}/get.php`, article),
        comments('https://comment.ifeng.com/get.php', article),
      ],
    ];
  },

  hints: { title: 'h1[class*=index_topic]', body: '[class*=index_main_content]' },

  inspect(page) {
    const figures = {
      comments: shownCount(page.text('[class*=index_commentNum]')),
      participants: shownCount(page.text('[class*=index_joinNum]')),
    };
    const { data } = articleData.safeParse(page.jsonAfter(PAGE_DATA));
    if (!data) return { figures };
    const { docData: doc, __cd__: host } = data;
    return {
      figures,
      address: doc.pcUrl ?? (doc.base62Id && `https://news.ifeng.com/c/${doc.base62Id}`),
      counterKeys: host ? { host } : undefined,
      embedded: {
        title: doc.title,
        publishedAt: doc.newsTime,
        source: doc.source ?? doc.fhhAccountDetail?.catename,
        bodyHtml: doc.contentData?.contentList.map((part) => part.data).join(''),
      },
    };
  },
};
