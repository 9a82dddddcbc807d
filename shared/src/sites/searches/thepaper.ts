import * as z from 'zod';
import { SECOND } from '../../values/time';
import { figure, headline, identifier, jsonPost, moment, optionalText, rows } from '../fields';
import type { SiteSearch } from '../site';

const row = z.object({
  contId: identifier,
  name: headline,
  summary: optionalText,
  pubTimeLong: moment,
  contType: figure,
  paywalled: z.unknown().optional(),
});
const reply = z.object({
  code: z.literal([0, 200]),
  data: z.object({ list: rows(row).nullable() }),
});

export const thepaperSearch: SiteSearch = {
  delayMs: 10 * SECOND,
  endpoint: (word) => ({
    request: jsonPost(
      'https://api.thepaper.cn/search/web/news',
      { word, pageNum: 1, pageSize: 20, orderType: 3, searchType: 1 },
      { 'client-type': '1' },
    ),
    read: (answer) =>
      (reply.parse(answer.json()).data.list ?? [])
        .filter(({ contType, paywalled }) => !contType && !paywalled)
        .map(({ contId, name, summary, pubTimeLong }) => ({
          url: `https://www.thepaper.cn/detail/${contId}`,
          title: name,
          summary,
          publishedAt: pubTimeLong,
        })),
  }),
};
