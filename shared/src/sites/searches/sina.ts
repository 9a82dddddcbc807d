import * as z from 'zod';
import { SECOND } from '../../values/time';
import { headline, moment, optionalText, rows, withQuery } from '../fields';
import type { SiteSearch } from '../site';

const row = z.object({
  title: headline,
  url: z.string(),
  intro: optionalText,
  media_show: optionalText,
  ctime: moment,
  dataTime: moment,
});
const reply = z.object({ code: z.literal(0), data: z.object({ list: rows(row).nullable() }) });

export const sinaSearch: SiteSearch = {
  delayMs: 10 * SECOND,
  endpoint: (q) => ({
    request: {
      url: withQuery('https://search.sina.com.cn/api/news', { q, page: 1, size: 20, sort: 1 }),
      referer: 'https://search.sina.com.cn/',
    },
    read: (answer) =>
      (reply.parse(answer.json()).data.list ?? []).map((hit) => ({
        url: hit.url,
        title: hit.title,
        summary: hit.intro,
        source: hit.media_show,
        publishedAt: hit.ctime ?? hit.dataTime,
      })),
  }),
};
