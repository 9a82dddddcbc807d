import * as z from 'zod';
import { bare, headline, moment, rows } from '../fields';
import type { Site, SiteList } from '../site';

const listReply = z.object({
  data: z.object({
    list: rows(z.object({ title: headline, url: z.string(), focus_date: moment })),
  }),
});

function channel(id: string, name: SiteList['name'], file: string = id): SiteList {
  const url = `https://news.cctv.com/2019/07/gaiban/cmsdatainterface/page/${file}_1.jsonp`;
  return {
    id,
    name,
    recommended: id === 'latest',
    intervalMinutes: 30,
    endpoints: () => [
      {
        request: { url },
        read: (reply) =>
          listReply
            .parse(reply.json())
            .data.list.map(({ focus_date, ...row }) => ({ ...row, publishedAt: focus_date })),
      },
    ],
  };
}

export const cctv: Site = {
  id: 'cctv',
  name: { zh: '央视网', en: 'CCTV' },
  aliases: ['央视', '央视新闻'],
  kind: 'publisher',
  domains: ['cctv.com'],
  pageHosts: ['news.cctv.com', 'm.news.cctv.com'],
  counts: [],

  locate(address) {
    const key = /^\/\d{4}\/\d\d\/\d\d\/((?:ARTI|PHO|VIDE)\w+)\.shtml$/.exec(address.pathname)?.[1];
    if (!key) return undefined;
    const url = bare(address).replace('//m.news.', '//news.');
    return { key, url, pageless: !key.startsWith('ARTI') };
  },

  lists: [
    channel('latest', { zh: '新闻', en: 'Latest news' }, 'news'),
    channel('china', { zh: '国内', en: 'China' }),
    channel('world', { zh: '国际', en: 'World' }),
    channel('society', { zh: '社会', en: 'Society' }),
  ],
};
