import { getDomain } from 'tldts';
import { cleanAddress } from './clean-address';
import { siteOfHost, SITES } from './registry';

export interface Identity {
  /** An adapter's id, else the registrable domain. */
  site: string;
  /** The site's own id for the article, where an adapter knows the address. */
  key?: string;
  /** The address to store and show: no credential, tracking parameter or place within the page. */
  url: string;
}

export function identify(address: string): Identity {
  const parsed = new URL(address);
  const { hostname } = parsed;
  const adapter = siteOfHost(hostname);
  const location = adapter?.locate(parsed);
  if (adapter && location) return { site: adapter.id, key: location.key, url: location.url };
  return { site: adapter?.id ?? domainOf(hostname), url: cleanAddress(parsed) };
}

/** The registrable domain. Two blogs on one hosting service are two sites. */
export function domainOf(hostname: string): string {
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? hostname;
}

const siteBySource = new Map(
  SITES.flatMap(({ id, name, domains, aliases = [] }) =>
    [id, name.zh, name.en, ...domains, ...aliases].map((source) => [source.toLowerCase(), id]),
  ),
);

/** The site that a `source` stands for when there is no address: 微博 and weibo are one. */
export function siteOfSource(source: string): string {
  return siteBySource.get(source.toLowerCase()) ?? source;
}
