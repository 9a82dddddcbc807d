import * as z from 'zod';
import { parseCount } from '../../values/count';
import {
  bare,
  figure,
  headline,
  hostsUnder,
  identifier,
  jsonPost,
  moment,
  optionalText,
  requiredFigure,
  rows,
  shownCount,
  withQuery,
} from '../fields';
import type {
  Alternatives,
  Counted,
  CountedArticle,
  Endpoint,
  Row,
  Site,
  SiteComment,
} from '../site';

const ARTICLES = 'https://v2.sohu.com/public-api/articles';
const INTERACTIONS = 'https://uis.mp.sohu.com/wap/api';
const APP_COMMENTS = 'https://3g.k.sohu.com/api/comment/getCommentListByCursor.go';

const link = z.object({ title: headline, url: z.string().regex(/\/a\/\d+_\d+/) });

function linksWithin(value: unknown): Row[] {
  if (typeof value !== 'object' || value === null) return [];
  const { data: row } = link.safeParse(value);
  return row ? [row] : Object.values(value).flatMap(linksWithin);
}

/** The front pages nest their links in blocks whose names change. */
function frontPage(url: string, marker: string): Endpoint<Row[]> {
  return {
    request: { url },
    read: (reply) => linksWithin(z.looseObject({}).parse(reply.jsonAfter(marker))),
  };
}

const BLOCK = 'TPLFeedMul_2_9_feedData';
const blockRow = link.extend({
  extraInfoList: z.array(z.object({ text: optionalText })).catch([]),
});
const blockReply = z.object({ data: z.object({ [BLOCK]: z.object({ list: rows(blockRow) }) }) });

function channel(productId: string, productType: string, now: Date): Endpoint<Row[]> {
  const content = {
    productId,
    productType,
    page: 1,
    size: 20,
    pro: '0,1',
    feedType: 'XTOPIC_LATEST',
    view: 'feedMode',
    innerTag: 'channel',
    spm: 'smpc.channel_114.block3_77_O0F7zf_1_fd',
    requestId: `${now.getTime()}newsvan_1524`,
  };
  const body = {
    mainContent: { productType: '13', productId: '1524', secureScore: '50', categoryId: '47' },
    resourceList: [
      { tplCompKey: BLOCK, isServerRender: false, isSingleAd: false, configSource: 'mp', content },
    ],
  };
  return {
    request: jsonPost('https://odin.sohu.com/odin/api/blockdata', body),
    read: (reply) =>
      blockReply.parse(reply.json()).data[BLOCK].list.map(({ extraInfoList, ...row }) => ({
        ...row,
        publishedAt: reply.time(extraInfoList[1]?.text),
      })),
  };
}

const feedRows = rows(
  z.object({
    id: identifier,
    authorId: identifier,
    authorName: optionalText,
    title: headline,
    publicTime: moment,
  }),
);
const feedReply = z.union([feedRows, z.object({ data: feedRows }).transform(({ data }) => data)]);

const olderFeed: Endpoint<Row[]> = {
  request: {
    url: 'https://v2.sohu.com/public-api/feed?scene=CATEGORY&sceneId=1460&page=1&size=20',
  },
  read: (reply) =>
    feedReply.parse(reply.json()).map((row) => ({
      url: `https://www.sohu.com/a/${row.id}_${row.authorId}`,
      title: row.title,
      source: row.authorName,
      publishedAt: row.publicTime,
    })),
};

const chartReply = z.object({
  newsArticles: rows(z.object({ title: headline, h5Link: z.string(), score: optionalText })),
});

const appChart: Endpoint<Row[]> = {
  request: { url: 'https://3g.k.sohu.com/api/channel/hotchart/hotnews.go?p1=NjY2NjY2&page=1' },
  read: (reply) =>
    chartReply.parse(reply.json()).newsArticles.map(({ title, h5Link, score = '' }) => ({
      title,
      url: h5Link,
      heat: parseCount(`${score}万`),
    })),
};

function views({ key, url: referer }: CountedArticle): Alternatives<Counted> {
  const batchReply = z.object({ [key]: requiredFigure });
  return [
    {
      request: { url: `${ARTICLES}/${key}/pv`, referer },
      read: (reply) => ({ views: requiredFigure.parse(reply.body) }),
    },
    {
      request: { url: `${ARTICLES}/pv?articleIds=${key}`, referer },
      read: (reply) => ({ views: batchReply.parse(reply.json())[key] }),
    },
  ];
}

const commentReply = z.object({
  code: z.literal(1),
  data: z.object({ totalCount: requiredFigure }),
});

function comments({ key, url }: CountedArticle): Endpoint<Counted> {
  const accountId = url.slice(url.lastIndexOf('_') + 1);
  const query = { sourceId: `mp_${key}`, accountId, type: 2, pageNo: 1, pageSize: 20 };
  return {
    request: { url: withQuery(`${INTERACTIONS}/comments`, query), referer: url },
    // Car articles keep their comments elsewhere and get 0 here, so 0 tells nothing.
    read: (reply) => ({ comments: commentReply.parse(reply.json()).data.totalCount || undefined }),
  };
}

const commentRow = z.object({ content: headline, likeCount: figure, createTime: moment });
const commentsReply = z.object({
  code: z.literal(1),
  data: z.object({ comments: rows(commentRow).nullish() }),
});

function commentPage(article: CountedArticle): Endpoint<SiteComment[]> {
  return {
    request: comments(article).request,
    read: (reply) =>
      (commentsReply.parse(reply.json()).data.comments ?? []).map((row) => ({
        text: row.content,
        likes: row.likeCount,
        postedAt: row.createTime,
      })),
  };
}

const LIKES = '12';
const reactions = z.object({ [LIKES]: z.object({ totalCount: figure }).optional() });
const reactionReply = z.object({ code: z.literal(1), data: z.record(z.string(), reactions) });

function likes({ key, url }: CountedArticle): Endpoint<Counted> {
  return {
    request: { url: `${INTERACTIONS}/static/topic?sourceId=mp_${key}`, referer: url },
    read: (reply) => ({
      likes: reactionReply.parse(reply.json()).data[`mp_${key}`]?.[LIKES]?.totalCount,
    }),
  };
}

const appCommentReply = z.object({ response: z.object({ allCount: requiredFigure }) });

function appComments(id: string): Endpoint<Counted> {
  const query = { id, busiCode: 2, rollType: 1, type: 5, size: 20, page: 1, reqFrom: 'h5' };
  return {
    request: { url: withQuery(APP_COMMENTS, { ...query, h5show: 1 }) },
    read: (reply) => ({ comments: appCommentReply.parse(reply.json()).response.allCount }),
  };
}

export const sohu: Site = {
  id: 'sohu',
  name: { zh: '搜狐新闻', en: 'Sohu' },
  aliases: ['搜狐', '搜狐网'],
  kind: 'portal',
  domains: ['sohu.com'],
  pageHosts: hostsUnder('sohu.com', 'www m news business it sports yule 3g.k'),
  services: [
    `${ARTICLES}/*/pv`,
    `${ARTICLES}/pv`,
    `${INTERACTIONS}/comments`,
    `${INTERACTIONS}/static/topic`,
    APP_COMMENTS,
  ],
  counts: ['views', 'comments', 'likes'],

  locate(address) {
    const [, key, account] = /^\/a\/(\d+)_(\d+)\/?$/.exec(address.pathname) ?? [];
    if (key) return { key, url: `https://www.sohu.com/a/${key}_${account}` };
    // The app numbers its articles apart from the site, and no mapping is known.
    const appId = /^\/t\/n(\d+)$/.exec(address.pathname)?.[1];
    return appId ? { key: `app-${appId}`, url: bare(address) } : undefined;
  },

  lists: [
    {
      id: 'front',
      name: { zh: '首页要闻', en: 'Front page' },
      recommended: true,
      intervalMinutes: 15,
      endpoints: () => [
        frontPage('https://m.sohu.com/limit', 'WapHomeRenderData'),
        frontPage('https://news.sohu.com/', 'blockRenderData'),
      ],
    },
    {
      id: 'latest',
      name: { zh: '时政', en: 'Current affairs' },
      recommended: true,
      intervalMinutes: 15,
      endpoints: (now) => [channel('438647', '15', now), olderFeed],
    },
    {
      id: 'finance',
      name: { zh: '财经', en: 'Finance' },
      recommended: false,
      intervalMinutes: 30,
      endpoints: (now) => [channel('54401', '15', now)],
    },
    {
      id: 'app-hot',
      name: { zh: '客户端热榜', en: 'App hot list' },
      recommended: false,
      intervalMinutes: 30,
      ranked: true,
      endpoints: () => [appChart],
    },
  ],

  counters(article) {
    const appId = /^app-(\d+)$/.exec(article.key)?.[1];
    if (appId) return [[appComments(appId)]];
    return [views(article), [comments(article)], [likes(article)]];
  },

  comments: (article) => (article.key.startsWith('app-') ? undefined : commentPage(article)),

  hints: {
    title: '.text-title h1',
    body: '#mp-editor, #articleContent',
    time: '#news-time',
    remove: '#backsohucom, p[data-role=editor-name]',
  },

  inspect: (page) => ({
    embedded: { source: page.attribute('meta[name=mediaid]', 'content') },
    figures: {
      views: shownCount(page.text('em[data-role=pv]')),
      comments: shownCount(page.text('[data-role=comment-count]')),
    },
  }),
};
