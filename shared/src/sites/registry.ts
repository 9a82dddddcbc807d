import { baidu } from './adapters/baidu';
import { cctv } from './adapters/cctv';
import { chinanews } from './adapters/chinanews';
import { eastmoney } from './adapters/eastmoney';
import { ifeng } from './adapters/ifeng';
import { netease } from './adapters/netease';
import { people } from './adapters/people';
import { sina } from './adapters/sina';
import { sohu } from './adapters/sohu';
import { tencent } from './adapters/tencent';
import { thepaper } from './adapters/thepaper';
import { toutiao } from './adapters/toutiao';
import { wechat } from './adapters/wechat';
import { weibo } from './adapters/weibo';
import { xinhua } from './adapters/xinhua';
import { zhihu } from './adapters/zhihu';
import type { Site, SiteList } from './site';

/** In the order in which they are shown. */
export const SITES: readonly Site[] = [
  ifeng,
  netease,
  sina,
  sohu,
  weibo,
  baidu,
  zhihu,
  toutiao,
  tencent,
  thepaper,
  eastmoney,
  wechat,
  xinhua,
  people,
  cctv,
  chinanews,
];

const byId = new Map(SITES.map((site) => [site.id, site]));
const byDomain = new Map(SITES.flatMap((site) => site.domains.map((domain) => [domain, site])));

export function findSite(id: string): Site | undefined {
  return byId.get(id);
}

export function findList(siteId: string, listId: string): SiteList | undefined {
  return findSite(siteId)?.lists.find((list) => list.id === listId);
}

/** The site with the longest domain that `host` is, or is under. */
export function siteOfHost(host: string): Site | undefined {
  let start = 0;
  do {
    const site = byDomain.get(host.slice(start));
    if (site) return site;
    start = host.indexOf('.', start) + 1;
  } while (start > 0);
  return undefined;
}
