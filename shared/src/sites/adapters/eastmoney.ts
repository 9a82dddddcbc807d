import { hostsUnder } from '../fields';
import { eastmoneySearch } from '../searches/eastmoney';
import type { Site } from '../site';

export const eastmoney: Site = {
  id: 'eastmoney',
  name: { zh: '东方财富', en: 'Eastmoney' },
  aliases: ['东方财富网'],
  kind: 'publisher',
  domains: ['eastmoney.com'],
  pageHosts: hostsUnder('eastmoney.com', 'finance stock'),
  counts: [],

  locate({ pathname }) {
    const key = /^\/a\/(\d{14,20})\.html$/.exec(pathname)?.[1];
    return key ? { key, url: `https://finance.eastmoney.com/a/${key}.html` } : undefined;
  },

  lists: [],
  search: eastmoneySearch,
};
