import { redirect, status, type PortalRequest, type PortalResponse } from './http';
import { accountRoutes, LOGIN_COOKIE, loginPageFor } from './sites/accounts';
import { hotListRoutes } from './sites/hot-lists';
import { ifeng } from './sites/ifeng';
import { netease } from './sites/netease';
import { searchRoutes } from './sites/searches';
import { sina } from './sites/sina';
import { sohu } from './sites/sohu';
import { tencent } from './sites/tencent';
import type { Portal, PortalArticle, PortalId, World } from './world';

const PORTALS: Record<PortalId, Portal> = { ifeng, netease, sina, sohu, tencent };

const ROUTES = [
  accountRoutes,
  searchRoutes,
  hotListRoutes,
  ...Object.values(PORTALS).map(({ routes }) => routes),
].flatMap((routes) => Object.entries(routes));

/** The article's canonical address. */
export function addressOf(article: PortalArticle): string {
  return PORTALS[article.site].addressOf(article);
}

function matches(pattern: string, url: URL): boolean {
  const expression = pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*');
  return new RegExp(`^${expression}$`).test(url.hostname + url.pathname);
}

/** What the web answers at `now`. An address that no route knows is a 404. */
export function answer(request: PortalRequest, world: World, now: Date): PortalResponse {
  const { href } = request.url;
  const isUnder = (prefix: string): boolean => href.startsWith(prefix);
  if (world.broken?.some(isUnder)) return status(503);
  if (world.loginOnly?.some(isUnder) && !request.cookie?.includes(LOGIN_COOKIE)) {
    return redirect(loginPageFor(href));
  }
  for (const [pattern, route] of [...Object.entries(world.routes ?? {}), ...ROUTES]) {
    const response = matches(pattern, request.url) ? route(request, world, now) : undefined;
    if (response) return response;
  }
  return status(404);
}
