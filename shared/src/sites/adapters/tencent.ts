import * as z from 'zod';
import { figure, headline, moment, optionalText, requiredFigure, rows, withQuery } from '../fields';
import { tencentSearch } from '../searches/tencent';
import type { Endpoint, Row, Site } from '../site';

const COMMENTS = 'https://i.news.qq.com/getQQNewsComment';
const REFERER = 'https://news.qq.com/';

const addressOf = (id: string): string => `https://news.qq.com/rain/a/${id}`;

// The banner that heads the list has no `hotEvent`.
const hotRow = z.object({
  id: z.string(),
  title: headline,
  time: moment,
  source: optionalText,
  readCount: figure,
  commentNum: figure,
  likeInfo: figure,
  hotEvent: z.object({ hotScore: figure, is_top: figure }),
});
const hotReply = z.object({ idlist: z.tuple([z.object({ newslist: rows(hotRow) })], z.unknown()) });

function ranking(name: string): Endpoint<Row[]> {
  return {
    request: { url: `https://r.inews.qq.com/gw/event/${name}?page_size=50`, referer: REFERER },
    read: (reply) =>
      hotReply.parse(reply.json()).idlist[0].newslist.map((row) => ({
        url: addressOf(row.id),
        title: row.title,
        publishedAt: row.time,
        source: row.source,
        pinned: Boolean(row.hotEvent.is_top),
        heat: row.hotEvent.hotScore,
        views: row.readCount || undefined,
        comments: row.commentNum,
        likes: row.likeInfo,
      })),
  };
}

const commentReply = z.object({
  ret: z.literal(0),
  comments: z.union([
    z.object({ isClose: z.literal([1, true]) }).transform(() => undefined),
    z.object({ count: requiredFigure }).transform(({ count }) => count),
  ]),
});

const pageData = z.object({
  cmsId: optionalText,
  title: optionalText,
  media: optionalText,
  pubtime: moment,
  originContent: z.object({ text: optionalText }).optional().catch(undefined),
  interationCount: z.object({ like: figure }).optional().catch(undefined),
});

export const tencent: Site = {
  id: 'tencent',
  name: { zh: '腾讯新闻', en: 'Tencent News' },
  aliases: ['腾讯', '腾讯网', 'qq', 'tencent-hot'],
  kind: 'hot-list',
  domains: ['news.qq.com', 'new.qq.com', 'inews.qq.com'],
  pageHosts: ['news.qq.com', 'new.qq.com', 'view.inews.qq.com'],
  services: [COMMENTS],
  // The host of its counter answers frequent requests with a captcha.
  delayMs: 3000,
  counts: ['views', 'comments', 'likes'],

  locate({ pathname }) {
    const id = /^\/(?:rain\/a|a|k|omn\/\d+)\/([A-Z]{0,3}\d{8}[A-Z\d]{6,8})(?:\/|\.html)?$/.exec(
      pathname,
    )?.[1];
    if (!id) return undefined;
    // Some addresses leave out the final 00.
    const key = id.padEnd(16, '0');
    return { key, url: addressOf(key), pageless: key[8] === 'V' };
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热点榜', en: 'Hot list' },
      recommended: true,
      intervalMinutes: 10,
      ranked: true,
      endpoints: () => [ranking('hot_ranking_list'), ranking('pc_hot_ranking_list')],
    },
  ],

  search: tencentSearch,

  counters({ key, url: referer }) {
    const query = { apptype: 'web', article_id: key, reqNum: 20, transparam: '{}' };
    return [
      [
        {
          request: { url: withQuery(COMMENTS, query), referer },
          read: (reply) => ({ comments: commentReply.parse(reply.json()).comments }),
        },
      ],
    ];
  },

  hints: { title: '.content-article h1', body: '.rich_media_content' },

  inspect(page) {
    const { data } = pageData.safeParse(page.jsonAfter('window.DATA'));
    if (!data) return {};
    return {
      address: data.cmsId && addressOf(data.cmsId),
      figures: { likes: data.interationCount?.like || undefined },
      embedded: {
        title: data.title,
        source: data.media,
        publishedAt: data.pubtime,
        bodyHtml: data.originContent?.text,
      },
    };
  },
};
