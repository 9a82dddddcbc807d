import * as z from 'zod';
import { headline, optionalText, rows, shownCount } from '../fields';
import type { Endpoint, Row, Site } from '../site';

// A question may be years older than its place on the list, so its date is not read.
// `target.id` is past 2^53, so the id is taken from the address.
const appRow = z.object({
  detail_text: optionalText,
  target: z.object({ title: headline, url: z.string() }),
});

const appList: Endpoint<Row[]> = {
  request: { url: 'https://api.zhihu.com/topstory/hot-lists/total?limit=50' },
  read: (reply) =>
    z
      .object({ data: rows(appRow) })
      .parse(reply.json())
      .data.map((row) => ({ ...row.target, heat: shownCount(row.detail_text) })),
};

const webRow = z.object({
  target: z.object({
    title_area: z.object({ text: headline }),
    metrics_area: z.object({ text: optionalText }).optional(),
    link: z.object({ url: z.string() }),
  }),
});

const webList: Endpoint<Row[]> = {
  request: { url: 'https://www.zhihu.com/api/v3/feed/topstory/hot-list-web?limit=50&desktop=true' },
  read: (reply) =>
    z
      .object({ data: rows(webRow) })
      .parse(reply.json())
      .data.map(({ target }) => ({
        url: target.link.url,
        title: target.title_area.text,
        heat: shownCount(target.metrics_area?.text),
      })),
};

export const zhihu: Site = {
  id: 'zhihu',
  name: { zh: '知乎', en: 'Zhihu' },
  aliases: ['知乎热榜'],
  kind: 'hot-list',
  domains: ['zhihu.com'],
  pageHosts: [],
  counts: [],

  locate({ pathname }) {
    const key = /^\/questions?\/(\d+)\/?$/.exec(pathname)?.[1];
    return key ? { key, url: `https://www.zhihu.com/question/${key}`, pageless: true } : undefined;
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热榜', en: 'Hot list' },
      recommended: true,
      intervalMinutes: 15,
      ranked: true,
      endpoints: () => [appList, webList],
    },
  ],
};
