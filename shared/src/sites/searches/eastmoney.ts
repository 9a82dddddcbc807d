import * as z from 'zod';
import { CollectError } from '../../collect/fetcher';
import { SECOND } from '../../values/time';
import { headline, moment, optionalText, rows, withQuery } from '../fields';
import type { SiteSearch } from '../site';

const row = z.object({
  title: headline,
  url: z.string(),
  content: optionalText,
  mediaName: optionalText,
  date: moment,
});
const reply = z.object({ result: z.object({ cmsArticleWebOld: rows(row).optional() }) });

function parametersOf(keyword: string): string {
  return JSON.stringify({
    uid: '',
    keyword,
    type: ['cmsArticleWebOld'],
    client: 'web',
    clientType: 'web',
    clientVersion: 'curr',
    // Sorted by time, it gives mostly unrelated news.
    param: {
      cmsArticleWebOld: { searchScope: 'default', sort: 'default', pageIndex: 1, pageSize: 20 },
    },
  });
}

export const eastmoneySearch: SiteSearch = {
  delayMs: 10 * SECOND,
  endpoint: (keyword) => ({
    request: {
      url: withQuery('https://search-api-web.eastmoney.com/search/jsonp', {
        cb: 'found',
        param: parametersOf(keyword),
      }),
      referer: 'https://so.eastmoney.com/',
    },
    read(answer) {
      const hits = reply.parse(answer.json()).result.cmsArticleWebOld;
      // This is how it turns away data centres.
      if (!hits) throw new CollectError('forbidden', 'Eastmoney leaves the news out of its reply.');
      return hits.map(({ content, mediaName, date, ...hit }) => ({
        ...hit,
        summary: content,
        source: mediaName,
        publishedAt: date,
      }));
    },
  }),
};
