import { CollectError, type Fetcher } from '@newsvane/shared/collect/fetcher';
import { answer } from './answer';
import type { PortalRequest } from './http';
import type { World } from './world';

const MAX_REDIRECTS = 5;

export interface FetcherOptions {
  now?: () => Date;
  cookie?: string;
  /** Every request is added to this. */
  requests?: PortalRequest[];
}

/** The portals in this process, with no socket and no pace. */
export function portalFetcher(world: World, options: FetcherOptions = {}): Fetcher {
  const { now = () => new Date(), cookie, requests } = options;
  return async ({ url: address, method = 'GET', referer, body }) => {
    let url = new URL(address);
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const request = { url, method, referer, body, cookie };
      requests?.push(request);
      const { status, headers, bytes } = answer(request, world, now());
      if (!headers.location) return { url: url.href, status, headers: new Headers(headers), bytes };
      url = new URL(headers.location, url);
    }
    throw new CollectError('redirect', 'The address redirects in a circle.');
  };
}
