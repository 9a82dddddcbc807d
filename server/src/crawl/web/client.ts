import { asCollectError } from '@newsvane/shared/collect/failures';
import {
  CollectError,
  type SiteRequest,
  type SiteResponse,
} from '@newsvane/shared/collect/fetcher';
import { REPLY_WITHIN_MS } from '@newsvane/shared/collect/lease-clock';
import { PageRefused } from '@newsvane/shared/extract/limits';
import { request as sendRequest, type Dispatcher } from 'undici';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Settings } from '../../settings';
import { ACCEPTED_ENCODINGS, headersOf, readBody, type BodyLimits } from './body';
import { directExit, proxyExits, type Exits } from './exits';
import { withPeer } from './peers';
import { AddressGuard } from './private-addresses';

/** The name by which robots.txt addresses us. */
export const PRODUCT_TOKEN = 'Newsvane';

export interface WebResponse extends SiteResponse {
  fetchedAt: Date;
  /** Unknown through a proxy. */
  ip?: string;
}

export interface SendOptions extends BodyLimits {
  signal?: AbortSignal;
  /** The time at which to give up, if that is sooner than a reply may take. */
  deadline?: number;
}

function explain(error: unknown, host: string): CollectError {
  const isExplained = error instanceof CollectError || error instanceof PageRefused;
  if (isExplained) return asCollectError(error, 'network');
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
  private readonly ownHeaders: Record<string, string>;

  constructor(
    { allowPrivate, proxies, userAgent }: Pick<Settings, 'allowPrivate' | 'proxies' | 'userAgent'>,
    private readonly timeLimitMs: number = REPLY_WITHIN_MS,
  ) {
    this.guard = new AddressGuard(allowPrivate);
    this.isDirect = proxies.length === 0;
    this.exits = this.isDirect ? directExit(this.guard) : proxyExits(proxies);
    this.ownHeaders = {
      'user-agent': userAgent ?? `Mozilla/5.0 (compatible; ${PRODUCT_TOKEN}/${manifest.version})`,
      'accept-encoding': ACCEPTED_ENCODINGS,
    };
  }

  /** Resolves for any HTTP status, and throws a `CollectError` when there is no reply. */
  async send(request: SiteRequest, options: SendOptions = {}): Promise<WebResponse> {
    const url = new URL(request.url);
    this.guard.checkName(url);
    if (!this.isDirect) await this.guard.checkForProxy(url);
    try {
      return await this.exits.use((exit) => this.sendThrough(exit, url, request, options));
    } catch (error) {
      throw explain(error, url.host);
    }
  }

  private async sendThrough(
    dispatcher: Dispatcher,
    url: URL,
    { method = 'GET', body, referer, headers }: SiteRequest,
    options: SendOptions,
  ): Promise<WebResponse> {
    options.signal?.throwIfAborted();
    // `AbortSignal.any` would leak on a signal that lives as long as the server.
    const ending = new AbortController();
    const stop = (): void => ending.abort();
    const timeOut = (): void => ending.abort(new DOMException('Too slow', 'TimeoutError'));
    const leftMs = (options.deadline ?? Infinity) - Date.now();
    const timer = setTimeout(timeOut, Math.min(this.timeLimitMs, leftMs));
    options.signal?.addEventListener('abort', stop);
    try {
      const fetchedAt = new Date();
      const sent = { accept: '*/*', ...headers, ...(referer && { referer }), ...this.ownHeaders };
      const [reply, peer] = await withPeer(url, () =>
        sendRequest(url, { method, body, headers: sent, signal: ending.signal, dispatcher }),
      );
      const received = headersOf(reply);
      return {
        url: url.href,
        status: reply.statusCode,
        headers: received,
        bytes: await readBody(reply.body, received, options),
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
