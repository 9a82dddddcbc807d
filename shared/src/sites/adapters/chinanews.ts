import type { Endpoint, Row, Site, SiteList } from '../site';

const ORIGIN = 'https://www.chinanews.com.cn';

function feed(name: string): Endpoint<Row[]> {
  return { request: { url: `${ORIGIN}/rss/${name}.xml` }, read: (reply) => reply.feed() };
}

const scrollPage: Endpoint<Row[]> = {
  request: { url: `${ORIGIN}/scroll-news/news1.html` },
  read: (reply) => reply.links('.dd_bt a'),
};

function channel(id: string, name: SiteList['name']): SiteList {
  return { id, name, recommended: false, intervalMinutes: 30, endpoints: () => [feed(id)] };
}

export const chinanews: Site = {
  id: 'chinanews',
  name: { zh: '中国新闻网', en: 'China News Service' },
  aliases: ['中新网', '中新社'],
  kind: 'publisher',
  domains: ['chinanews.com.cn', 'chinanews.com'],
  pageHosts: ['www.chinanews.com.cn', 'www.chinanews.com', 'm.chinanews.com'],
  counts: [],

  locate({ hostname, pathname }) {
    const [, path, key] =
      /^(?:\/wap\/detail\/(?:ch[st]\/)?zw)?((?:\/\w+)+?\/\d{4}\/\d\d-\d\d\/(\d+)\.shtml)$/.exec(
        pathname,
      ) ?? [];
    // The regional sites number their articles apart.
    return key && /^(?:www\.|m\.)?chinanews/.test(hostname)
      ? { key, url: ORIGIN + path }
      : undefined;
  },

  lists: [
    {
      id: 'latest',
      name: { zh: '即时新闻', en: 'Latest news' },
      recommended: true,
      intervalMinutes: 15,
      endpoints: () => [feed('scroll-news'), scrollPage],
    },
    channel('china', { zh: '时政', en: 'China' }),
    channel('world', { zh: '国际', en: 'World' }),
    channel('society', { zh: '社会', en: 'Society' }),
    channel('finance', { zh: '财经', en: 'Finance' }),
  ],

  hints: { body: 'div.left_zw', time: 'div.left-t' },
};
