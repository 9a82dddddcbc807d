import * as z from 'zod';
import { asLinked, headline, moment, rows } from '../fields';
import type { Endpoint, Row, Site } from '../site';

const ORIGIN = 'http://www.news.cn';

const dataReply = z.object({
  datasource: rows(z.object({ title: headline, publishUrl: z.string(), publishTime: moment })),
});

function dataSource(id: string): Endpoint<Row[]> {
  return {
    request: { url: `${ORIGIN}/ds_${id}.json` },
    read: (reply) =>
      dataReply.parse(reply.json()).datasource.map((row) => ({
        url: row.publishUrl,
        // Some titles come wrapped in their link.
        title: row.title.replace(/<\/?a\b[^>]*>/g, ''),
        publishedAt: row.publishTime,
      })),
  };
}

const dataName = z.string('no list on the page').regex(/^datasource:\w+$/);

const latest: Endpoint<Row[]> = {
  request: { url: `${ORIGIN}/xhsxw.htm` },
  read(reply) {
    const name = dataName.parse(reply.attribute('ul.wz-list[data]', 'data'));
    return { next: dataSource(name.replace('datasource:', '')) };
  },
};

export const xinhua: Site = {
  id: 'xinhua',
  name: { zh: '新华网', en: 'Xinhua' },
  aliases: ['新华社', 'xinhuanet'],
  kind: 'publisher',
  domains: ['news.cn', 'xinhuanet.com'],
  pageHosts: ['www.news.cn', 'm.news.cn', 'www.xinhuanet.com'],
  services: [`${ORIGIN}/ds_*.json`],
  counts: [],

  locate(address) {
    const [, id, olderId] =
      /\/\d{8}\/([\da-f]{32})\/c\.html$|\/\d{4}-\d\d\/\d\d\/c_(\d+)\.htm$/.exec(address.pathname) ??
      [];
    const key = id ?? olderId;
    return key ? { key, url: asLinked(address) } : undefined;
  },

  lists: [
    {
      id: 'latest',
      name: { zh: '新华社新闻', en: 'Latest news' },
      recommended: true,
      intervalMinutes: 30,
      endpoints: () => [latest],
    },
  ],

  hints: { title: '.head-line h1', body: '#detailContent', time: '.header-time' },
};
