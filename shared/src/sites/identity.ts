import { getDomain } from 'tldts';
import { cleanAddress } from './clean-address';
import { findPublisher } from './publishers';
import { siteOfHost } from './registry';

export { siteOfSource } from './names';

export interface Identity {
  /** An adapter's id, else a known publisher's host, else the registrable domain. */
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
  const site = adapter?.id ?? findPublisher(hostname)?.domain ?? domainOf(hostname);
  return { site, url: cleanAddress(parsed) };
}

/** The registrable domain. Two blogs on one hosting service are two sites. */
export function domainOf(hostname: string): string {
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? hostname;
}
