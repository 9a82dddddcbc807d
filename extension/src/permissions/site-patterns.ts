import { fetchHosts } from '@newsvane/shared/sites/addresses';
import { SITES } from '@newsvane/shared/sites/registry';
import type { Site } from '@newsvane/shared/sites/site';
import { hostPattern } from './host-pattern';

export function sitePatterns(site: Site): string[] {
  return fetchHosts(site).map(hostPattern);
}

/** Granted at install: a server on this computer, and the portals. All else is asked for. */
export function installPatterns(): string[] {
  const portals = SITES.filter((site) => site.kind === 'portal');
  return [...['127.0.0.1', 'localhost'].map(hostPattern), ...portals.flatMap(sitePatterns)];
}
