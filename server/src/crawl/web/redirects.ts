import {
  CollectError,
  type SiteRequest,
  type SiteResponse,
} from '@newsvane/shared/collect/fetcher';
import { webUrl } from '@newsvane/shared/sites/clean-address';

const MAX_REDIRECTS = 10;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Where a reply sends us on to. `behind` is the addresses that have redirected so far. */
export function redirectTarget(response: SiteResponse, behind: string[]): string | undefined {
  if (!REDIRECTS.has(response.status)) return undefined;
  // A header's bytes are read as Latin-1, and sites write Chinese paths in them unescaped.
  const location = response.headers
    .get('location')
    ?.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const target = webUrl(location, response.url);
  if (!target) throw new CollectError('redirect', 'It redirects to no web address.');
  Object.assign(target, { hash: '', username: '', password: '' });
  if (target.href === response.url || behind.includes(target.href)) {
    throw new CollectError('redirect', 'It redirects in a loop.');
  }
  if (behind.length >= MAX_REDIRECTS) {
    throw new CollectError('redirect', `It redirects more than ${MAX_REDIRECTS} times.`);
  }
  return target.href;
}

/** Sends a request, and again for each redirect that `follows` accepts. */
export async function followRedirects<Reply extends SiteResponse>(
  first: SiteRequest,
  send: (request: SiteRequest) => Promise<Reply>,
  follows: (target: string) => boolean = () => true,
): Promise<Reply> {
  const behind: string[] = [];
  for (let request = first; ;) {
    const response = await send(request);
    const url = redirectTarget(response, behind);
    if (!url || !follows(url)) return response;
    behind.push(response.url);
    request = response.status >= 307 ? { ...request, url } : { url, referer: request.referer };
  }
}
