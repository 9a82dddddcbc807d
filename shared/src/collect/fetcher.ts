import type { FailureCause } from '../api/tasks';

export interface SiteRequest {
  url: string;
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
  /** Apart from `headers`, since a browser's fetch cannot set it. */
  referer?: string;
  /**
   * Load it in an inactive tab, and answer with the DOM once its scripts have run, as
   * `text/html; charset=utf-8`. A collector that has no tabs refuses.
   */
  inTab?: boolean;
}

export interface SiteResponse {
  /** After any redirects. */
  url: string;
  status: number;
  headers: Headers;
  bytes: Uint8Array;
  /** The page's own encoding, where a tab has turned it into UTF-8. */
  servedIn?: string;
}

/**
 * How a collector reaches the web. It owns pace, cookies, redirects and time limits, resolves for
 * any HTTP status, and throws a `CollectError` when there is no reply to give.
 */
export type Fetcher = (request: SiteRequest) => Promise<SiteResponse>;

export class CollectError extends Error {
  override readonly name = 'CollectError';

  constructor(
    readonly reason: FailureCause,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}
