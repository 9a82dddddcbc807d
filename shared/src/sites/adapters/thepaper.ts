import * as z from 'zod';
import { parseJson } from '../../extract/embedded-json';
import {
  figure,
  headline,
  identifier,
  jsonPost,
  moment,
  optionalText,
  requiredFigure,
  rows,
} from '../fields';
import { thepaperSearch } from '../searches/thepaper';
import type { Row, Site, SiteList } from '../site';

const API = 'https://api.thepaper.cn';
const LIKES = `${API}/contentapi/article/detail/interaction/state`;
const COMMENTS = `${API}/comment/news/comment/webList`;
const CLIENT = { 'client-type': '2' };

const addressOf = (id: string): string => `https://www.thepaper.cn/newsDetail_forward_${id}`;

const listRow = z.object({
  contId: identifier,
  name: headline,
  link: optionalText,
  contType: figure,
  paywalled: z.unknown().optional(),
  pubTimeLong: moment,
  praiseTimes: figure,
  interactionNum: figure,
});

const listRows = rows(
  listRow.transform((row): Row => {
    const isReadable = !row.link && !row.contType && !row.paywalled;
    return {
      url: isReadable ? addressOf(row.contId) : '',
      title: row.name,
      publishedAt: row.pubTimeLong,
      likes: row.praiseTimes,
      comments: row.interactionNum,
    };
  }),
);

const nestedRows = z.object({ contList: listRows }).transform(({ contList }) => contList);
const hotReply = z.object({ data: z.object({ hotNews: z.union([listRows, nestedRows]) }) });
const channelReply = z.object({ data: z.object({ list: listRows }) });

function channel(id: string, name: SiteList['name'], channelId: string): SiteList {
  return {
    id,
    name,
    recommended: id === 'latest',
    intervalMinutes: 30,
    endpoints: () => [
      {
        request: jsonPost(`${API}/contentapi/nodeCont/getByChannelId`, { channelId }),
        read: (reply) => channelReply.parse(reply.json()).data.list,
      },
    ],
  };
}

const commentReply = z.object({ code: z.literal(200), data: z.object({ total: requiredFigure }) });
const likeReply = z.object({ code: z.literal(200), data: z.object({ praiseTimes: figure }) });

const contentDetail = z.object({
  contId: identifier,
  name: optionalText,
  author: optionalText,
  content: optionalText,
  publishTime: moment,
});
const nextData = z.object({
  props: z.object({ pageProps: z.object({ detailData: z.object({ contentDetail }) }) }),
});

export const thepaper: Site = {
  id: 'thepaper',
  name: { zh: '澎湃新闻', en: 'The Paper' },
  aliases: ['澎湃'],
  kind: 'publisher',
  domains: ['thepaper.cn'],
  pageHosts: ['www.thepaper.cn', 'm.thepaper.cn'],
  services: [LIKES, COMMENTS],
  counts: ['comments', 'likes'],

  locate({ pathname }) {
    const key = /^\/(?:newsDetail_forward_|detail\/)(\d+)\/?$/.exec(pathname)?.[1];
    return key ? { key, url: addressOf(key) } : undefined;
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热榜', en: 'Hot list' },
      recommended: true,
      intervalMinutes: 30,
      ranked: true,
      endpoints: () => [
        {
          request: { url: 'https://cache.thepaper.cn/contentapi/wwwIndex/rightSidebar' },
          read: (reply) => hotReply.parse(reply.json()).data.hotNews,
        },
      ],
    },
    channel('latest', { zh: '时事', en: 'Current affairs' }, '25950'),
    channel('finance', { zh: '财经', en: 'Finance' }, '25951'),
    channel('world', { zh: '国际', en: 'World' }, '122908'),
    channel('tech', { zh: '科技', en: 'Technology' }, '119908'),
  ],

  search: thepaperSearch,

  counters: ({ key: contId, url: referer }) => [
    [
      {
        request: { ...jsonPost(COMMENTS, { contId, pageNum: 1, pageSize: 20 }, CLIENT), referer },
        read: (reply) => ({ comments: commentReply.parse(reply.json()).data.total }),
      },
    ],
    [
      {
        request: { url: `${LIKES}?contId=${contId}`, headers: CLIENT, referer },
        read: (reply) => ({ likes: likeReply.parse(reply.json()).data.praiseTimes }),
      },
    ],
  ],

  inspect(page) {
    const { data } = nextData.safeParse(parseJson(page.text('script#__NEXT_DATA__') ?? ''));
    if (!data) return {};
    const detail = data.props.pageProps.detailData.contentDetail;
    return {
      address: addressOf(detail.contId),
      embedded: {
        title: detail.name,
        author: detail.author,
        publishedAt: detail.publishTime,
        bodyHtml: detail.content,
      },
    };
  },
};
