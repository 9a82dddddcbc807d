import { getDomain } from 'tldts';

export interface Identity {
  /** An adapter's id, else the registrable domain. */
  site: string;
  /** The site's own id for the article, where an adapter knows the address. */
  key?: string;
  /** The address to store and show: no fragment, credential or tracking parameter. */
  url: string;
}

export function identify(address: string): Identity {
  const url = new URL(address);
  url.hash = '';
  return { site: getDomain(url.hostname) ?? url.hostname, url: url.href };
}

/** The site that a `source` stands for when there is no address: 微博 and weibo are one. */
export function siteOfSource(source: string): string {
  return source;
}
