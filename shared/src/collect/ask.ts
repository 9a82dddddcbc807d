import type { FailureCause, SentTaskResult } from '../api/tasks';
import { extractArticle } from '../extract/article';
import { charsetOf, decodeHtml } from '../extract/decode';
import { refuseIfTooLarge } from '../extract/limits';
import type { Endpoint } from '../sites/site';
import { asCollectError, blockedBy, statusError, wallAt } from './failures';
import { CollectError, type Fetcher, type SiteRequest } from './fetcher';
import { ParsedReply } from './reply';
import { unpacked } from './unpack';

export interface Collector {
  fetch: Fetcher;
  now: () => Date;
}

/** What a task that is done hands in. */
export type Harvest = Omit<Extract<SentTaskResult, { outcome: 'done' }>, 'outcome' | 'taskId'>;

/** The login or captcha page that a site sent in place of what was asked for. */
function wallIn(reply: ParsedReply): CollectError | undefined {
  if (!/^\s*</.test(reply.body)) return undefined;
  const { blocked } = extractArticle(reply.page, { now: reply.now });
  return blocked && blocked !== 'deleted' ? blockedBy(blocked) : undefined;
}

/** A successful reply, decoded. Anything else is thrown, by its cause. */
export async function fetchReply(request: SiteRequest, collector: Collector): Promise<ParsedReply> {
  const response = await collector.fetch(request).catch((error: unknown) => {
    throw asCollectError(error, 'network');
  });
  // An article about captchas may have the word in its own address.
  const wall = !wallAt(request.url) && wallAt(response.url);
  if (wall) throw wall;

  refuseIfTooLarge(response.bytes.length);
  const charset = charsetOf(response.headers.get('content-type'));
  const { text, encoding } = decodeHtml(await unpacked(response.bytes), charset);
  const reply = new ParsedReply(text, response.url, collector.now(), response.servedIn ?? encoding);
  if (response.status < 300) return reply;
  throw (response.status === 403 && wallIn(reply)) || statusError(response, reply.now);
}

function leadsOn<Value>(
  value: Value | { next: Endpoint<Value> },
): value is { next: Endpoint<Value> } {
  return typeof value === 'object' && value !== null && 'next' in value;
}

export async function ask<Value>(endpoint: Endpoint<Value>, collector: Collector): Promise<Value> {
  const reply = await fetchReply(endpoint.request, collector);
  let value: ReturnType<Endpoint<Value>['read']>;
  try {
    value = endpoint.read(reply);
  } catch (error) {
    throw error instanceof CollectError ? error : (wallIn(reply) ?? error);
  }
  return leadsOn(value) ? ask(value.next, collector) : value;
}

/** A site that asks us to slow down or to prove ourselves is not asked again another way. */
export function endsTask({ reason }: CollectError): boolean {
  return reason === 'throttled' || reason === 'captcha';
}

/** A wall says most, since someone can act on it, and a request that was never sent least. */
const WEIGHTS: Partial<Record<FailureCause, number>> = {
  throttled: 2,
  captcha: 2,
  login: 1,
  robots: -1,
  refused: -2,
};

/** The failure to report when several endpoints failed. */
export function mostTelling(errors: CollectError[]): CollectError | undefined {
  return errors.toSorted((a, b) => (WEIGHTS[b.reason] ?? 0) - (WEIGHTS[a.reason] ?? 0))[0];
}
