import { webUrl } from './clean-address';
import { siteOfHost, SITES } from './registry';
import type { Location, Site } from './site';

export interface Located extends Location {
  site: Site;
}

/** The article or hot-list entry that an adapter knows by this address. */
export function locate(address: string, base?: string): Located | undefined {
  const url = webUrl(address, base);
  const site = url && siteOfHost(url.hostname);
  const location = url && site?.locate(url);
  return site && location && { ...location, site };
}

function plainUrl(address: string): URL | undefined {
  const url = webUrl(address);
  return url && !url.port && !url.username && !url.password ? url : undefined;
}

/** The site of an article page that a browser may capture: never a mail or account page. */
export function siteOfArticle(address: string): Site | undefined {
  const host = plainUrl(address)?.hostname ?? '';
  const located = locate(address);
  const isPage = located && !located.pageless && located.site.pageHosts.includes(host);
  return isPage ? located.site : undefined;
}

function servicesOf(site: Site): URL[] {
  const lists = site.lists.flatMap((list) => list.endpoints(new Date(0)));
  const endpoints = site.search ? [...lists, site.search.endpoint('')] : lists;
  const addresses = [...endpoints.map(({ request }) => request.url), ...(site.services ?? [])];
  return addresses.map((address) => new URL(address));
}

/** Every host that a browser must be granted in order to collect from `site`. None has a wildcard. */
export function fetchHosts(site: Site): string[] {
  return [...new Set([...site.pageHosts, ...servicesOf(site).map((url) => url.hostname)])];
}

function fits(url: URL, service: URL): boolean {
  if (url.hostname !== service.hostname) return false;
  const path = service.pathname.replaceAll('.', '\\.').replaceAll('*', '[\\w-]+');
  return new RegExp(`^${path}$`).test(url.pathname);
}

/**
 * The site whose adapter itself would ask for this address: an article, a list or a counter. A
 * browser sends its cookies nowhere else, whatever the server or a redirect says.
 */
export function siteOfRequest(address: string): Site | undefined {
  const url = plainUrl(address);
  if (!url) return undefined;
  return (
    siteOfArticle(address) ??
    SITES.find((site) => servicesOf(site).some((service) => fits(url, service)))
  );
}
