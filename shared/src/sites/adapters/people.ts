import { asLinked, hostsUnder } from '../fields';
import type { Endpoint, Row, Site } from '../site';

function headlines(url: string, selector: string): Endpoint<Row[]> {
  return { request: { url }, read: (reply) => reply.links(selector) };
}

export const people: Site = {
  id: 'people',
  name: { zh: '人民网', en: "People's Daily Online" },
  aliases: ['人民日报'],
  kind: 'publisher',
  domains: ['people.com.cn', 'people.cn'],
  pageHosts: hostsUnder(
    'people.com.cn',
    'www politics world finance society opinion military health edu ent culture legal cpc',
  ),
  counts: [],

  locate(address) {
    // The regional sites, under /n2/, number their articles apart.
    const [, series, id] = /^\/(n\d)\/\d{4}\/\d{4}\/c\d+-(\d+)\.html$/.exec(address.pathname) ?? [];
    if (!id) return undefined;
    return { key: series === 'n1' ? id : `${series}-${id}`, url: asLinked(address) };
  },

  lists: [
    {
      id: 'latest',
      name: { zh: '要闻', en: 'Top news' },
      recommended: true,
      intervalMinutes: 30,
      endpoints: () => [
        headlines(
          'http://www.people.com.cn/GB/59476/index.html',
          ':is(.p6, .p2j_list, .headingNews, .ej_list_box) a',
        ),
        headlines('http://www.people.com.cn/', 'a'),
      ],
    },
  ],

  hints: { title: '.col-1 > h1', body: '.rm_txt_con, #rwb_zw, #rm_txt_zw, .show_text' },
};
