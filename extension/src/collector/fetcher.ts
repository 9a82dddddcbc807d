import { wallAt } from '@newsvane/shared/collect/failures';
import { CollectError } from '@newsvane/shared/collect/fetcher';
import type { Fetcher, SiteRequest, SiteResponse } from '@newsvane/shared/collect/fetcher';
import { refuseIfTooLarge } from '@newsvane/shared/extract/limits';
import { SECOND } from '@newsvane/shared/values/time';
import { sleep } from '../sleep';
import { withReferer } from './referer';

const TIME_LIMIT = 15 * SECOND;

const WITH_COOKIES: RequestInit = { credentials: 'include', redirect: 'manual' };
const WITHOUT_COOKIES: RequestInit = { credentials: 'omit', redirect: 'follow' };

export interface FetcherOptions {
  /** The least time between two requests. */
  delayMs: number;
  /** Whether the browser's cookies may go to an address. */
  allows: (address: string) => boolean | Promise<boolean>;
}

async function readReply(response: Response): Promise<SiteResponse> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      refuseIfTooLarge((size += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(limit)).arrayBuffer().catch(
    // A browser reports any broken stream as a failure of the network.
    (error: unknown) => {
      refuseIfTooLarge(size);
      throw error;
    },
  );
  const { url, status, headers } = response;
  return { url, status, headers, bytes: new Uint8Array(bytes) };
}

function withoutFragment(address: string): string {
  const url = new URL(address);
  url.hash = '';
  return url.href;
}

export function refusal(address: string): CollectError {
  const { host } = new URL(address);
  return new CollectError('refused', `This browser does not fetch that address on ${host}.`);
}

/** Fetches as the user, and only where `allows` says. Calls must not overlap. */
export function createFetcher({ delayMs, allows }: FetcherOptions): Fetcher {
  let nextTurnAt = 0;

  async function send(request: SiteRequest, policy: RequestInit): Promise<Response> {
    const { url, method, headers, body } = request;
    await sleep(nextTurnAt - Date.now());
    const signal = AbortSignal.timeout(TIME_LIMIT);
    // A cached count would pass for a new reading.
    const options: RequestInit = { method, headers, body, signal, cache: 'no-store', ...policy };
    try {
      return await withReferer(request, () => fetch(url, options));
    } finally {
      nextTurnAt = Date.now() + delayMs;
    }
  }

  /** `fetch` hides where a redirect leads, so that is found out without cookies. */
  async function destinationOf(request: SiteRequest): Promise<string> {
    const response = await send(request, WITHOUT_COOKIES).catch(() => {
      throw new CollectError('redirect', 'It redirects to a place that this browser cannot read.');
    });
    await response.body?.cancel();
    return response.url;
  }

  async function fetchAsUser(request: SiteRequest): Promise<SiteResponse> {
    if (!(await allows(request.url))) throw refusal(request.url);
    const response = await send(request, WITH_COOKIES);
    if (response.type !== 'opaqueredirect') return readReply(response);

    const url = await destinationOf(request);
    if (!(await allows(url))) throw wallAt(url) ?? refusal(url);
    const final = await send({ ...request, url }, WITH_COOKIES);
    // A site that redirects only those with cookies is read as a stranger.
    if (final.type === 'opaqueredirect') {
      return readReply(await send({ ...request, url }, { ...WITH_COOKIES, credentials: 'omit' }));
    }
    return readReply(final);
  }

  return (request) =>
    fetchAsUser({ ...request, url: withoutFragment(request.url) }).catch((error: unknown) => {
      if (!(error instanceof DOMException)) throw error;
      throw new CollectError('timeout', `No reply within ${TIME_LIMIT / SECOND} seconds.`);
    });
}
