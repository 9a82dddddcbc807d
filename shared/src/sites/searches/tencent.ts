import * as z from 'zod';
import { CollectError } from '../../collect/fetcher';
import { SECOND } from '../../values/time';
import { headline, moment, optionalText, rows, withQuery } from '../fields';
import type { SiteSearch } from '../site';

const CLIENT = {
  page: 0,
  is_pc: 1,
  search_type: 'all',
  search_count_limit: 10,
  hippy_custom_version: 25,
  appver: '15.5_qqnews_7.1.80',
};

const row = z.object({
  title: headline,
  url: z.string(),
  abstract: optionalText,
  source: optionalText,
  time: moment,
});
const section = z.object({ component: optionalText, newsList: z.array(z.unknown()).nullish() });
const reply = z.union([
  z.object({ ret: z.literal(400) }),
  z.object({ ret: z.literal(0), secList: z.array(section) }),
  z.object({ ret: z.literal(0), isEmpty: z.literal(1) }),
]);

export const tencentSearch: SiteSearch = {
  // More frequent searches are answered with a captcha.
  delayMs: 30 * SECOND,
  endpoint: (query) => ({
    request: {
      url: withQuery('https://i.news.qq.com/gw/pc_search/result', { query, ...CLIENT }),
      referer: 'https://news.qq.com/',
    },
    read(answer) {
      const found = reply.parse(answer.json());
      if (found.ret === 400) throw new CollectError('captcha', 'Tencent asks for a captcha.');
      const news = ('secList' in found ? found.secList : [])
        .filter(({ component = 'pictext' }) => component === 'pictext')
        .flatMap(({ newsList }) => newsList ?? []);
      return rows(row)
        .parse(news)
        .map(({ abstract, time, ...hit }) => ({ ...hit, summary: abstract, publishedAt: time }));
    },
  }),
};
