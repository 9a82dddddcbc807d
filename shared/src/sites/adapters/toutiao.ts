import * as z from 'zod';
import { parseJson } from '../../extract/embedded-json';
import { figure, headline, moment, optionalText, requiredFigure, rows, withQuery } from '../fields';
import type { Site } from '../site';

const ORIGIN = 'https://www.toutiao.com';
const COMMENTS = `${ORIGIN}/article/v4/tab_comments/`;

// `ClusterId` is past 2^53. `Url` may be an article or a live stream, and is not the entry's own.
const boardReply = z.object({
  data: rows(z.object({ ClusterIdStr: z.string(), Title: headline, HotValue: figure })),
});

const commentReply = z.object({ err_no: z.literal(0).optional(), total_number: requiredFigure });

const renderData = z.object({
  data: z.object({
    title: optionalText,
    publishTime: moment,
    source: optionalText,
    content: optionalText,
    pathname: optionalText,
    likeData: z.object({ count: figure }).optional().catch(undefined),
    itemCounter: z
      .object({ readCount: figure, commentCount: figure, diggCount: figure })
      .optional()
      .catch(undefined),
  }),
});

/** The script holds JSON that is escaped like an address. */
function unescaped(text = ''): string {
  return new URLSearchParams(`data=${text.replaceAll('+', '%2B')}`).get('data') ?? '';
}

export const toutiao: Site = {
  id: 'toutiao',
  name: { zh: '今日头条', en: 'Toutiao' },
  aliases: ['头条'],
  kind: 'hot-list',
  domains: ['toutiao.com'],
  pageHosts: ['www.toutiao.com', 'm.toutiao.com'],
  services: [COMMENTS],
  counts: ['views', 'comments', 'likes'],

  locate({ pathname }) {
    const [, form, id] =
      /^\/(article\/|group\/|video\/|trending\/|[ai])(\d+)\/?$/.exec(pathname) ?? [];
    if (!id) return undefined;
    const pageless = form === 'trending/' || form === 'video/';
    const url = `${ORIGIN}/${pageless ? form : 'article/'}${id}/`;
    return { key: form === 'trending/' ? `topic-${id}` : id, url, pageless };
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热榜', en: 'Hot list' },
      recommended: true,
      intervalMinutes: 10,
      ranked: true,
      endpoints: () => [
        {
          request: { url: `${ORIGIN}/hot-event/hot-board/?origin=toutiao_pc` },
          read: (reply) =>
            boardReply.parse(reply.json()).data.map((row) => ({
              url: `${ORIGIN}/trending/${row.ClusterIdStr}/`,
              title: row.Title,
              heat: row.HotValue,
            })),
        },
      ],
    },
  ],

  counters({ key, url: referer }) {
    if (key.startsWith('topic-')) return [];
    const query = { aid: 24, app_name: 'toutiao_web', offset: 0, count: 20 };
    return [
      [
        {
          request: { url: withQuery(COMMENTS, { ...query, group_id: key, item_id: key }), referer },
          read: (reply) => ({ comments: commentReply.parse(reply.json()).total_number }),
        },
      ],
    ];
  },

  hints: { title: '.article-content h1', body: '.article-content article', time: '.article-meta' },

  inspect(page) {
    const json = parseJson(unescaped(page.text('script#RENDER_DATA')));
    const data = renderData.safeParse(json).data?.data;
    if (!data) return {};
    const { title, source, itemCounter: counter } = data;
    return {
      address: data.pathname,
      embedded: { title, source, publishedAt: data.publishTime, bodyHtml: data.content },
      figures: {
        // 0 stands for a count that is hidden.
        views: counter?.readCount || undefined,
        comments: counter?.commentCount,
        likes: counter?.diggCount ?? data.likeData?.count,
      },
    };
  },
};
