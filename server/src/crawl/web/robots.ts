import { statusError } from '@newsvane/shared/collect/failures';
import { CollectError, type Fetcher } from '@newsvane/shared/collect/fetcher';
import { DAY, HOUR, SECOND } from '@newsvane/shared/values/time';
import { LRUCache } from 'lru-cache';
import robotsParser from 'robots-parser';
import { PRODUCT_TOKEN } from './client';
import { followRedirects } from './redirects';

/** RFC 9309 asks for at least this much to be read. */
export const ROBOTS_BYTES = 512 * 1024;
const MAX_CRAWL_DELAY_MS = HOUR;
const MAX_ORIGINS = 2000;

export interface Rules {
  allows: (url: string) => boolean;
  crawlDelayMs: number;
}

/** `%7E` and `~` are one character to the RFC, but not to the parser. */
function unescapeUnreserved(text: string): string {
  return text.replace(/%([\da-f]{2})/gi, (escape, code: string) => {
    const character = String.fromCharCode(Number.parseInt(code, 16));
    return /[\w.~-]/.test(character) ? character : escape;
  });
}

export function parseRobots(origin: string, text: string): Rules {
  // The parser lets any other line, such as Sitemap, end a group's list of names.
  const lines = text
    .split(/[\r\n]+/)
    .filter((line) => /^\s*(?:user-agent|allow|disallow|crawl-delay)\s*:/i.test(line));
  const robots = robotsParser(`${origin}/robots.txt`, unescapeUnreserved(lines.join('\n')));
  const delayMs = (robots.getCrawlDelay(PRODUCT_TOKEN) ?? 0) * SECOND;
  return {
    allows: (url) =>
      lines.length === 0 || !robots.isDisallowed(unescapeUnreserved(url), PRODUCT_TOKEN),
    crawlDelayMs: Math.round(Math.min(Math.max(delayMs, 0), MAX_CRAWL_DELAY_MS)),
  };
}

/** A missing file allows everything. One that cannot be reached allows nothing, so this throws. */
async function fetchRules(origin: string, send: Fetcher): Promise<Rules> {
  try {
    const response = await followRedirects({ url: `${origin}/robots.txt` }, send);
    if (response.status >= 500 || response.status === 429) throw statusError(response, new Date());
    return parseRobots(
      origin,
      response.status < 300 ? new TextDecoder().decode(response.bytes) : '',
    );
  } catch (error) {
    if (!(error instanceof CollectError) || error.reason === 'refused') throw error;
    if (error.reason === 'redirect') return parseRobots(origin, '');
    const message = `robots.txt must be read first. ${error.message}`;
    throw new CollectError(error.reason, message, error.retryAfterSeconds);
  }
}

/** Each origin's rules, kept for a day. */
export class RobotsCache {
  private readonly entries = new LRUCache<string, Promise<Rules>>({ max: MAX_ORIGINS, ttl: DAY });

  rulesOf(origin: string, send: Fetcher): Promise<Rules> {
    const known = this.entries.get(origin);
    if (known) return known;
    const rules = fetchRules(origin, send);
    this.entries.set(origin, rules);
    rules.catch(() => this.entries.delete(origin));
    return rules;
  }
}
