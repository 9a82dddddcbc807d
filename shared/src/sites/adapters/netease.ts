import * as z from 'zod';
import { parseTime } from '../../values/time';
import {
  figure,
  headline,
  hostsUnder,
  moment,
  optionalText,
  requiredFigure,
  rows,
  shownCount,
} from '../fields';
import { neteaseSearch } from '../searches/netease';
import type { Endpoint, Row, Site, SiteList } from '../site';

const PRODUCT = 'a2869674571f77b5a0867c3d71db5856';
const THREADS = `https://comment.api.163.com/api/v1/products/${PRODUCT}/threads`;
const ARTICLE_PATH =
  /^\/(?:(?:\w+\/)?article\/(?:detail\/)?|news\/a\/|\d\d\/\d{4}\/\d\d\/|)([A-Z\d]{16})(?:_\w+)?\.html$/i;

const addressOf = (docId: string): string => `https://www.163.com/dy/article/${docId}.html`;

const common = { title: headline, source: optionalText, ptime: moment };

// The lists' `commentCount` and `tienum` may be comments or participants, so neither is read.
const hotReply = z.object({
  data: z.object({
    items: rows(z.object({ ...common, contentId: z.string(), hotValue: figure, click: figure })),
  }),
});

const hotList: Endpoint<Row[]> = {
  request: { url: 'https://gw.m.163.com/nc-main/api/v1/hqc/no-repeat-hot-list' },
  read: (reply) =>
    hotReply.parse(reply.json()).data.items.map((item) => ({
      url: addressOf(item.contentId),
      title: item.title,
      source: item.source,
      publishedAt: item.ptime,
      heat: item.hotValue,
      views: item.click,
    })),
};

const docRows = rows(
  z.object({ ...common, docid: z.string() }).transform(({ docid, ptime, ...row }): Row => ({
    ...row,
    url: addressOf(docid),
    publishedAt: ptime,
  })),
);

const hotFlow: Endpoint<Row[]> = {
  request: { url: 'https://m.163.com/fe/api/hot/news/flow' },
  read: (reply) => z.object({ data: z.object({ list: docRows }) }).parse(reply.json()).data.list,
};

const today: Endpoint<Row[]> = {
  request: {
    url: 'https://gw.m.163.com/nc/api/v1/feed/static/normal-list?start=0&tid=T1573700340788&size=30',
  },
  read: (reply) => z.object({ data: z.object({ items: docRows }) }).parse(reply.json()).data.items,
};

const channelRows = rows(
  z.object({ title: headline, docurl: z.string(), source: optionalText, time: optionalText }),
);

function channel(name: string): Endpoint<Row[]> {
  return {
    request: { url: `https://news.163.com/special/${name}/?callback=data_callback` },
    read: (reply) =>
      channelRows.parse(reply.json()).map(({ docurl, time = '', ...row }) => ({
        ...row,
        url: docurl,
        publishedAt: parseTime(time.replace(/^(\d\d\/\d\d)\/(\d{4})/, '$2/$1')),
      })),
  };
}

function channelList(id: string, name: SiteList['name'], file: string): SiteList {
  return { id, name, recommended: false, intervalMinutes: 30, endpoints: () => [channel(file)] };
}

const thread = z.object({
  docId: z.string(),
  tcount: requiredFigure,
  rcount: figure,
  cmtVote: figure,
  cmtAgainst: figure,
  vote: figure,
});

function participantsOf(reply: z.infer<typeof thread>): number | undefined {
  const { rcount, cmtVote, cmtAgainst } = reply;
  if (rcount === undefined || cmtVote === undefined || cmtAgainst === undefined) return undefined;
  return rcount + cmtVote + cmtAgainst;
}

const commentsReply = z.object({
  commentIds: z.array(z.coerce.string()),
  comments: z.record(
    z.string(),
    z.object({ content: optionalText, vote: figure, createTime: moment }),
  ),
});

export const netease: Site = {
  id: 'netease',
  name: { zh: '网易新闻', en: 'NetEase' },
  aliases: ['网易', '163'],
  kind: 'portal',
  domains: ['163.com'],
  pageHosts: hostsUnder('163.com', 'www m 3g c.m news money tech ent sports'),
  services: [`${THREADS}/*`, `${THREADS}/*/comments/newList`],
  counts: ['views', 'comments', 'participants', 'likes'],

  locate({ pathname }) {
    const key = ARTICLE_PATH.exec(pathname)?.[1]?.toUpperCase();
    return key ? { key, url: addressOf(key) } : undefined;
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热榜', en: 'Hot list' },
      recommended: true,
      intervalMinutes: 15,
      ranked: true,
      endpoints: () => [hotList, hotFlow],
    },
    {
      id: 'latest',
      name: { zh: '要闻', en: 'Top news' },
      recommended: true,
      intervalMinutes: 15,
      endpoints: () => [today, channel('cm_yaowen20200213')],
    },
    channelList('china', { zh: '国内', en: 'China' }, 'cm_guonei'),
    channelList('world', { zh: '国际', en: 'World' }, 'cm_guoji'),
  ],

  search: neteaseSearch,

  counters: ({ key, url }) => [
    [
      {
        request: { url: `${THREADS}/${key}`, referer: url },
        read(reply) {
          const counts = thread.extend({ docId: z.literal(key) }).parse(reply.json());
          return {
            comments: counts.tcount,
            participants: participantsOf(counts),
            likes: counts.vote,
          };
        },
      },
    ],
  ],

  comments: ({ key, url }) => ({
    request: {
      url: `${THREADS}/${key}/comments/newList?offset=0&limit=20&headLimit=1&tailLimit=2&ibc=newspc`,
      referer: url,
    },
    read(reply) {
      const { commentIds, comments } = commentsReply.parse(reply.json());
      return commentIds.flatMap((chain) => {
        // The ids before the last are the comments that it quotes.
        const { content, vote, createTime } = comments[chain.split(',').at(-1) ?? ''] ?? {};
        return content ? { text: content, likes: vote, postedAt: createTime } : [];
      });
    },
  }),

  hints: { title: 'h1.post_title', body: '.post_body, .article-body', time: '.post_info' },

  inspect: (page) => ({ figures: { participants: shownCount(page.text('.js-tiejoincount')) } }),
};
