import * as z from 'zod';
import { CollectError } from '../../collect/fetcher';
import { BEIJING_OFFSET, DAY, HOUR, MINUTE } from '../../values/time';
import {
  figure,
  headline,
  optionalText,
  requiredFigure,
  rows,
  shownCount,
  withQuery,
} from '../fields';
import { weiboSearch } from '../searches/weibo';
import type { Counted, Endpoint, Reply, Row, Site } from '../site';

const TOPICS = 'https://m.s.weibo.com/ajax_topic';

export function topicAddress(words: string): string {
  return withQuery('https://s.weibo.com/weibo', { q: words });
}

function signedInJson(reply: Reply): unknown {
  const json = reply.json();
  const wantsLogin = z.object({ ok: z.literal(-100) }).safeParse(json).success;
  if (wantsLogin) throw new CollectError('login', 'Weibo asks for a login.');
  return json;
}

const searchRow = z.object({
  word: headline,
  word_scheme: optionalText,
  num: figure,
  is_ad: z.literal(0).optional(),
});
const searchReply = z.object({ data: z.object({ realtime: rows(searchRow) }) });

const hotSearch: Endpoint<Row[]> = {
  request: { url: 'https://weibo.com/ajax/side/hotSearch', referer: 'https://weibo.com/' },
  read: (reply) =>
    searchReply.parse(signedInJson(reply)).data.realtime.map((row) => ({
      url: topicAddress(row.word_scheme ?? row.word),
      title: row.word,
      heat: row.num,
    })),
};

function summary(category: string): Endpoint<Row[]> {
  return {
    request: { url: `https://s.weibo.com/top/summary?cate=${category}` },
    read: (reply) =>
      reply.all('#pl_top_realtimehot tbody tr').flatMap((row) =>
        row.links('td.td-02 a').map((link) => ({
          ...link,
          heat: shownCount(row.text('td.td-02 span')),
          pinned: !/^\d+$/.test(row.text('td.td-01') ?? ''),
        })),
      ),
  };
}

const card = z.object({
  desc: headline,
  pic: z.string().regex(/img_search_\d/),
  desc_extr: z.coerce.string().optional(),
});
const cardsReply = z.object({
  data: z.object({ cards: z.tuple([z.object({ card_group: rows(card) })], z.unknown()) }),
});

const mobileList: Endpoint<Row[]> = {
  request: {
    url: withQuery('https://m.weibo.cn/api/container/getIndex', {
      containerid: '106003type=25&t=3&disable_hot=1&filter_type=realtimehot',
    }),
    referer: 'https://m.weibo.cn/',
  },
  read: (reply) =>
    cardsReply.parse(signedInJson(reply)).data.cards[0].card_group.map((row) => ({
      url: topicAddress(row.desc),
      title: row.desc,
      heat: shownCount(row.desc_extr),
    })),
};

const detailReply = z.object({
  data: z.object({ baseInfo: z.object({ count: z.object({ read: requiredFigure }) }) }),
});
const hourlyReads = z.array(
  z.object({ time: z.iso.time({ precision: -1 }), value: requiredFigure }),
);
const trendReply = z.object({ data: z.object({ read: hourlyReads }) });

/** The last time before `limit` at which Beijing's clocks showed `HH:mm`. */
function lastShown(clock: string, limit: number): number {
  const timeOfDay = Number(clock.slice(0, 2)) * HOUR + Number(clock.slice(3)) * MINUTE;
  return limit - ((limit + BEIJING_OFFSET - timeOfDay) % DAY || DAY);
}

/** Each hour's reads, taken off the total one by one, give the total as that hour began. */
function runningTotals(
  hours: z.infer<typeof hourlyReads>,
  total: number,
  now: Date,
): Counted['history'] {
  // A reading dates its topic, so the silent hours before the first reader are left out.
  const firstRead = hours.findIndex(({ value }) => value > 0);
  const history: Counted['history'] = [];
  let topicViews = total;
  // The clocks differ a little, so the hour just begun there may not have begun here.
  let at = now.getTime() + 5 * MINUTE;
  for (const { time, value } of firstRead < 0 ? [] : hours.slice(firstRead).toReversed()) {
    at = lastShown(time, at);
    topicViews = Math.max(0, topicViews - value);
    if (at < now.getTime()) history.unshift({ at: new Date(at), topicViews });
  }
  return history;
}

function topicCounter(q: string, curveAt?: Date): Endpoint<Counted> {
  const referer = withQuery('https://m.s.weibo.com/vtopic/detail_new', { q });
  const curve = (topicViews: number, now: Date): Endpoint<Counted> => ({
    request: { url: withQuery(`${TOPICS}/trend`, { q, version: 'v1', time: '24h' }), referer },
    read: (reply) => ({
      topicViews,
      history: runningTotals(trendReply.parse(reply.json()).data.read, topicViews, now),
      keys: { curve: 'read' },
    }),
  });
  return {
    request: { url: withQuery(`${TOPICS}/detail`, { q, show_rank_info: 1 }), referer },
    read(reply) {
      const topicViews = detailReply.parse(signedInJson(reply)).data.baseInfo.count.read;
      return curveAt ? { next: curve(topicViews, curveAt) } : { topicViews };
    },
  };
}

export const weibo: Site = {
  id: 'weibo',
  name: { zh: '微博', en: 'Weibo' },
  aliases: ['微博热搜', '新浪微博'],
  kind: 'hot-list',
  domains: ['weibo.com', 'weibo.cn'],
  pageHosts: [],
  services: [`${TOPICS}/detail`, `${TOPICS}/trend`],
  delayMs: 3000,
  counts: ['topicViews'],

  locate({ hostname, pathname, searchParams }) {
    const post = hostname === 'm.weibo.cn' && /^\/(?:detail|status)\/(\d+)$/.exec(pathname)?.[1];
    if (post) {
      return { key: `post/${post}`, url: `https://m.weibo.cn/detail/${post}`, pageless: true };
    }
    const isSearch =
      /^(?:m\.)?s\.weibo\.com$/.test(hostname) && /^\/(?:weibo|v?topic)/.test(pathname);
    const container = new URLSearchParams(searchParams.get('containerid') ?? '');
    const words = (isSearch ? searchParams : container).get('q')?.trim() ?? '';
    const title = words.replace(/^#(.*)#$/, '$1').trim();
    if (!title) return undefined;
    return { key: title.toLowerCase(), url: topicAddress(words), title, pageless: true };
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热搜', en: 'Hot searches' },
      recommended: true,
      intervalMinutes: 10,
      ranked: true,
      endpoints: () => [hotSearch, summary('realtimehot'), mobileList],
    },
    {
      id: 'entertainment',
      name: { zh: '文娱榜', en: 'Entertainment' },
      recommended: false,
      intervalMinutes: 30,
      ranked: true,
      needsLogin: true,
      endpoints: () => [summary('entrank')],
    },
  ],

  search: weiboSearch,

  counters({ url, keys }, now) {
    const words = new URL(url).searchParams.get('q') ?? '';
    if (!/^#.+#$/.test(words)) return [];
    // The curve is wanted once. After that our own readings draw it.
    return [keys.curve ? [topicCounter(words)] : [topicCounter(words, now), topicCounter(words)]];
  },
};
