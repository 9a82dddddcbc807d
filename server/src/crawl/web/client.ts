import {
  CollectError,
  type SiteRequest,
  type SiteResponse,
} from '@newsvane/shared/collect/fetcher';
import { MAX_PAGE_BYTES } from '@newsvane/shared/extract/limits';
import { SECOND } from '@newsvane/shared/values/time';
import { fetch, type Dispatcher, type Response } from 'undici';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Settings } from '../../settings';
import { directExit, proxyExits, type Exits } from './exits';
import { withPeer } from './peers';
import { AddressGuard } from './private-addresses';

/** The name by which robots.txt addresses us. */
export const PRODUCT_TOKEN = 'Newsvane';
const TIME_LIMIT_MS = 15 * SECOND;

export interface WebResponse extends SiteResponse {
  fetchedAt: Date;
  /** Unknown through a proxy. */
  ip?: string;
}

export interface SendOptions {
  signal?: AbortSignal;
  /** Keeps this much of a longer reply, instead of failing. */
  cutAt?: number;
  /** A reply of another content type is given without its body, which is not downloaded. */
  onlyType?: RegExp;
}

/** Counts bytes as they are decompressed, so a compression bomb stops where a large page would. */
async function readBody(response: Response, { cutAt, onlyType }: SendOptions): Promise<Uint8Array> {
  const type = response.headers.get('content-type');
  if (!response.body || (onlyType && type && !onlyType.test(type))) {
    await response.body?.cancel();
    return new Uint8Array();
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    size += chunk.length;
    if (cutAt && size >= cutAt) return Buffer.concat(chunks, cutAt);
    if (size > MAX_PAGE_BYTES) throw new CollectError('too-large', 'The reply is over 10 MB.');
  }
  return Buffer.concat(chunks);
}

/** Fetch wraps the error that says what went wrong. */
function explain(error: unknown, host: string): CollectError {
  if (error instanceof CollectError) return error;
  if (error instanceof Error && error.cause instanceof Error) return explain(error.cause, host);
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name.includes('Timeout')
    ? new CollectError('timeout', `${host} did not answer in time.`)
    : new CollectError('network', `${host} could not be read: ${message || name}`);
}

/** Sends single requests, without cookies. It follows no redirect and keeps no pace. */
export class WebClient {
  private readonly guard: AddressGuard;
  private readonly exits: Exits;
  private readonly isDirect: boolean;
  private readonly userAgent: string;

  constructor(
    { allowPrivate, proxies, userAgent }: Pick<Settings, 'allowPrivate' | 'proxies' | 'userAgent'>,
    private readonly timeLimitMs: number = TIME_LIMIT_MS,
  ) {
    this.guard = new AddressGuard(allowPrivate);
    this.isDirect = proxies.length === 0;
    this.exits = this.isDirect ? directExit(this.guard) : proxyExits(proxies);
    this.userAgent = userAgent ?? `Mozilla/5.0 (compatible; ${PRODUCT_TOKEN}/${manifest.version})`;
  }

  /** Resolves for any HTTP status, and throws a `CollectError` when there is no reply. */
  async send(request: SiteRequest, options: SendOptions = {}): Promise<WebResponse> {
    const url = new URL(request.url);
    this.guard.checkName(url);
    try {
      return await this.exits.use((exit) => this.sendThrough(exit, url, request, options));
    } catch (error) {
      throw explain(error, url.host);
    }
  }

  private async sendThrough(
    dispatcher: Dispatcher,
    url: URL,
    { method, body, referer, headers }: SiteRequest,
    options: SendOptions,
  ): Promise<WebResponse> {
    options.signal?.throwIfAborted();
    // `AbortSignal.any` would leak on a signal that lives as long as the server.
    const ending = new AbortController();
    const stop = (): void => ending.abort();
    const timeOut = (): void => ending.abort(new DOMException('Too slow', 'TimeoutError'));
    const timer = setTimeout(timeOut, this.timeLimitMs);
    options.signal?.addEventListener('abort', stop);
    try {
      const fetchedAt = new Date();
      const [response, peer] = await withPeer(url, () =>
        fetch(url, {
          method,
          body,
          headers: { ...headers, ...(referer && { referer }), 'user-agent': this.userAgent },
          redirect: 'manual',
          signal: ending.signal,
          dispatcher,
        }),
      );
      return {
        url: url.href,
        status: response.status,
        headers: response.headers as Headers,
        bytes: await readBody(response, options),
        fetchedAt,
        ip: this.isDirect ? peer.ip : undefined,
      };
    } finally {
      clearTimeout(timer);
      options.signal?.removeEventListener('abort', stop);
    }
  }

  async close(): Promise<void> {
    await this.exits.close();
  }
}
