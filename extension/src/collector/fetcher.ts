import { wallAt } from '@newsvane/shared/collect/failures';
import { CollectError } from '@newsvane/shared/collect/fetcher';
import type { Fetcher, SiteRequest, SiteResponse } from '@newsvane/shared/collect/fetcher';
import { REPLY_WITHIN_MS, type LeaseClock } from '@newsvane/shared/collect/lease-clock';
import { refuseIfTooLarge } from '@newsvane/shared/extract/limits';
import { SECOND } from '@newsvane/shared/values/time';
import { sleep } from '../sleep';
import { traceRedirect } from './redirects';
import { withReferer } from './referer';
import { loadInTab } from './tab';

const AS_USER: RequestInit = { credentials: 'include', redirect: 'manual' };
const AS_STRANGER: RequestInit = { credentials: 'omit', redirect: 'follow' };

export interface FetcherOptions {
  /** The least time between two requests. */
  delayMs: number;
  /** Whether the browser's cookies may go with a request. */
  allows: (request: SiteRequest) => boolean | Promise<boolean>;
  /** Cuts requests off when their batch must end. */
  clock?: LeaseClock;
}

async function readReply({ url, status, headers, body }: Response): Promise<SiteResponse> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collect = (chunk: Uint8Array<ArrayBuffer>): void => {
    refuseIfTooLarge((size += chunk.length));
    chunks.push(chunk);
  };
  await body?.pipeTo(new WritableStream({ write: collect }));
  return { url, status, headers, bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()) };
}

function refusal(address: string): CollectError {
  const { host } = new URL(address);
  return new CollectError('refused', `This browser may not fetch that address on ${host}.`);
}

function deadEnd(address: string | undefined): CollectError {
  const wall = address ? wallAt(address) : undefined;
  const place = address ? new URL(address).host : 'a place';
  return (
    wall ?? new CollectError('redirect', `It leads to ${place}, which this browser cannot read.`)
  );
}

function explainTimeout(error: unknown): never {
  const isAborted = error instanceof DOMException && /^(?:Timeout|Abort)Error$/.test(error.name);
  if (!isAborted) throw error;
  throw new CollectError('timeout', `No reply within ${REPLY_WITHIN_MS / SECOND} seconds.`);
}

/** Fetches as the user, and only where `allows` says. Calls must not overlap. */
export function createFetcher({ delayMs, allows, clock }: FetcherOptions): Fetcher {
  let freeAt = 0;

  async function paced<Result>(request: (deadline: number) => Promise<Result>): Promise<Result> {
    const turn = Math.max(freeAt, Date.now());
    clock?.checkRequestAt(turn);
    if (turn > Date.now()) await sleep(turn - Date.now());
    return request(clock?.deadline ?? Infinity).finally(() => (freeAt = Date.now() + delayMs));
  }

  function send(request: SiteRequest, policy: RequestInit): Promise<Response> {
    const { url, method, headers, body } = request;
    // A cached count would pass for a new reading.
    const options: RequestInit = { method, headers, body, cache: 'no-store', ...policy };
    return paced((deadline) => {
      const signal = AbortSignal.timeout(
        Math.min(REPLY_WITHIN_MS, Math.max(0, deadline - Date.now())),
      );
      return withReferer(request, () => fetch(url, { ...options, signal }));
    });
  }

  async function checkDestination(request: SiteRequest, url: string): Promise<void> {
    if (!(await allows({ ...request, url }))) throw wallAt(url) ?? refusal(url);
  }

  /** `fetch` hides where a redirect leads, so that is found out without cookies. */
  async function followRedirect(request: SiteRequest): Promise<SiteResponse> {
    const response = await traceRedirect(request.url, () => send(request, AS_STRANGER));
    if (!(response instanceof Response)) throw deadEnd(response.leadsTo);
    const forStrangers = await readReply(response);
    await checkDestination(request, forStrangers.url);
    const forUser = await send({ ...request, url: forStrangers.url }, AS_USER);
    return forUser.type === 'opaqueredirect' ? forStrangers : readReply(forUser);
  }

  /** A tab follows any redirect with cookies, so it gets only an address that has just answered. */
  async function render(request: SiteRequest, served: SiteResponse): Promise<SiteResponse> {
    const isPage = served.status === 200 && served.headers.get('content-type')?.includes('html');
    if (!isPage) return served;
    const address = served.url + new URL(request.url).hash;
    const { url, html, encoding } = await paced((deadline) => loadInTab(address, deadline));
    await checkDestination(request, url);
    const headers = new Headers({ 'content-type': 'text/html; charset=utf-8' });
    return { url, status: 200, headers, bytes: new TextEncoder().encode(html), servedIn: encoding };
  }

  async function fetchAsUser(request: SiteRequest): Promise<SiteResponse> {
    if (!(await allows(request))) throw refusal(request.url);
    const response = await send(request, AS_USER);
    const isRedirect = response.type === 'opaqueredirect';
    const served = await (isRedirect ? followRedirect(request) : readReply(response));
    return request.inTab ? render(request, served) : served;
  }

  return (request) => fetchAsUser(request).catch(explainTimeout);
}
