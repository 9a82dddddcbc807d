import * as z from 'zod';
import type { SiteRequest } from '../../collect/fetcher';
import { beijingDay, HOUR } from '../../values/time';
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
import { sinaSearch } from '../searches/sina';
import type {
  Alternatives,
  CountedArticle,
  Endpoint,
  Location,
  Row,
  Site,
  SiteList,
} from '../site';

const COMMENTS = 'https://comment5.news.sina.com.cn';
const SINA_HOST = /(?:^|\.)sina(?:\.com)?\.cn$/;

function locate(address: URL): Location | undefined {
  const { pathname } = address;
  if (pathname === '/article/norm_detail') {
    const inner = address.searchParams.get('url') ?? '';
    const wrapped = URL.canParse(inner) ? new URL(inner) : undefined;
    return wrapped && SINA_HOST.test(wrapped.hostname) ? locate(wrapped) : undefined;
  }
  const id = /\/(?:doc|detail)-i([a-z\d]+)(?:\.d)?\.s?html$/.exec(pathname)?.[1];
  if (id) return { key: `comos-${id}`, url: bare(address) };
  const [, user, post] =
    /^\/(?:article_|articles\/view\/)(\d+)[_/]([a-z\d]+)(?:\.html)?$/.exec(pathname) ?? [];
  if (!user) return undefined;
  return { key: `${user}-${post}`, url: `https://k.sina.com.cn/article_${user}_${post}.html` };
}

// `top_num` counts one day's clicks, which is neither a total nor heat: only the rank is kept.
const rankingReply = z.object({
  data: rows(z.object({ title: headline, url: z.string(), media: optionalText, time: moment })),
});

function ranking(day: string): Endpoint<Row[]> {
  const url = withQuery('https://top.news.sina.com.cn/ws/GetTopDataList.php', {
    top_type: 'day',
    top_cat: 'www_www_all_suda_suda',
    top_time: day.replaceAll('-', ''),
    top_show_num: 50,
    top_order: 'DESC',
    js_var: 'data',
  });
  return {
    request: { url },
    read: (reply) =>
      rankingReply
        .parse(reply.json())
        .data.map(({ media, time, ...row }) => ({ ...row, source: media, publishedAt: time })),
  };
}

/** Just after midnight the new day's ranking may still be empty. */
function rankings(now: Date): Alternatives<Row[]> {
  const today = beijingDay(now);
  const lately = beijingDay(new Date(now.getTime() - 3 * HOUR));
  return lately === today ? [ranking(today)] : [ranking(today), ranking(lately)];
}

const succeeded = z.object({ code: z.literal(0) });

const rollRow = z.object({
  title: headline,
  url: z.string(),
  media_name: optionalText,
  ctime: moment,
});
const rollReply = z.object({ result: z.object({ status: succeeded, data: rows(rollRow) }) });

function roll(id: string, name: SiteList['name'], lid: number): SiteList {
  const query = { pageid: 153, lid, k: '', num: 50, page: 1 };
  const endpoint: Endpoint<Row[]> = {
    request: {
      url: withQuery('https://feed.mix.sina.com.cn/api/roll/get', query),
      referer: 'https://news.sina.com.cn/',
    },
    read: (reply) =>
      rollReply.parse(reply.json()).result.data.map(({ media_name, ctime, ...row }) => ({
        ...row,
        source: media_name,
        publishedAt: ctime,
      })),
  };
  const recommended = id === 'latest';
  return { id, name, recommended, intervalMinutes: 15, endpoints: () => [endpoint] };
}

const counts = z
  .object({ show: requiredFigure, total: figure })
  .transform(({ show, total }) => ({ comments: show, participants: total }));
const threadReply = z.object({ result: z.object({ status: succeeded, count: counts }) });
const batchReply = z.object({
  result: z.object({ status: succeeded, count: z.record(z.string(), z.unknown()) }),
});

const commentRow = z.object({ content: headline, agree: figure, time: moment });
const commentsReply = z.object({
  result: z.object({ status: succeeded, cmntlist: rows(commentRow).nullish() }),
});

function threadOf({
  key,
  url: referer,
  keys,
}: CountedArticle): { name: string; request: SiteRequest } | undefined {
  // Only the page tells the channel, and a guess would be answered with zeros.
  const channel = key.startsWith('comos-') ? keys.channel : 'mp';
  if (!channel) return undefined;
  const newsid = keys.newsid ?? key;
  const query = { format: 'json', channel, newsid, ie: 'utf-8', oe: 'utf-8', page: 1 };
  return {
    name: `${channel}:${newsid}:0`,
    request: { url: withQuery(`${COMMENTS}/page/info`, query), referer },
  };
}

export const sina: Site = {
  id: 'sina',
  name: { zh: '新浪新闻', en: 'Sina' },
  aliases: ['新浪', '新浪网'],
  kind: 'portal',
  domains: ['sina.com.cn', 'sina.cn'],
  pageHosts: [
    ...hostsUnder('sina.com.cn', 'news mil.news finance tech ent sports edu k cj'),
    ...hostsUnder('sina.cn', 'news mil finance tech ent sports k'),
  ],
  services: [`${COMMENTS}/page/info`, `${COMMENTS}/cmnt/count`],
  counts: ['comments', 'participants'],
  locate,

  lists: [
    {
      id: 'hot',
      name: { zh: '点击排行', en: 'Most read' },
      recommended: true,
      intervalMinutes: 15,
      ranked: true,
      endpoints: rankings,
    },
    roll('latest', { zh: '滚动新闻', en: 'Latest news' }, 2509),
    roll('finance', { zh: '财经', en: 'Finance' }, 2516),
    roll('tech', { zh: '科技', en: 'Technology' }, 2515),
    roll('world', { zh: '国际', en: 'World' }, 2511),
  ],

  search: sinaSearch,

  counters(article) {
    const thread = threadOf(article);
    if (!thread) return [];
    return [
      [
        {
          request: thread.request,
          read: (reply) => threadReply.parse(reply.json()).result.count,
        },
        {
          request: {
            url: withQuery(`${COMMENTS}/cmnt/count`, { format: 'json', newslist: thread.name }),
            referer: article.url,
          },
          read: (reply) => counts.parse(batchReply.parse(reply.json()).result.count[thread.name]),
        },
      ],
    ];
  },

  comments(article) {
    const request = threadOf(article)?.request;
    return (
      request && {
        request,
        read: (reply) =>
          (commentsReply.parse(reply.json()).result.cmntlist ?? []).map((row) => ({
            text: row.content,
            likes: row.agree,
            postedAt: row.time,
          })),
      }
    );
  },

  hints: {
    title: 'h1.main-title, h1.art_tit_h1',
    body: '#article, #artibody',
    source: '.date-source .source',
    remove: '.appendQr_wrap, #left_hzh_ad',
  },

  inspect(page) {
    const thread =
      page.attribute('meta[name=sudameta][content*=comment_channel]', 'content') ??
      page.attribute('meta[name=comment]', 'content');
    const [, channel, newsid] =
      /(?:comment_channel:|^)(\w+)(?:;\s*comment_id)?:([\w-]+);?$/.exec(thread ?? '') ?? [];
    return {
      counterKeys: channel && newsid ? { channel, newsid } : undefined,
      figures: {
        comments: shownCount(page.text('[data-sudaclick=comment_sum_p]')),
        participants: shownCount(page.text('[data-sudaclick=comment_participatesum_p]')),
      },
    };
  },
};
