import { CollectError } from '../../collect/fetcher';
import { SECOND } from '../../values/time';
import { withQuery } from '../fields';
import type { SiteSearch } from '../site';

export const neteaseSearch: SiteSearch = {
  delayMs: 10 * SECOND,
  endpoint: (keyword) => ({
    request: { url: withQuery('https://www.163.com/search', { keyword }) },
    read(page) {
      // The page's other links are recommendations, which have nothing to do with the words.
      const hits = page.links('div.keyword_new h3 a, li.keyword_new_list h3 a');
      if (hits.length === 0 && !page.body.includes(keyword) && !page.body.includes('keyword_')) {
        throw new CollectError('format', 'The reply is not a page of search results.');
      }
      return hits;
    },
  }),
};
