import * as z from 'zod';
import type { FailureCause, TaskFailure } from '../api/tasks';
import type { Block } from '../extract/article';
import { PageRefused } from '../extract/limits';
import { SECOND } from '../values/time';
import { fitMessage } from './fit';
import { CollectError, type SiteResponse } from './fetcher';

const LOGIN_ADDRESS =
  /^(?:passport|login|reg|sso|accounts?|id)\.|\/(?:log[io]n|sign_?in|passport)(?:[/.]|$)/i;
const CAPTCHA_ADDRESS = /^wappass\.|captcha|\/(?:antispider|unhuman)(?:[/.]|$)/i;

/** What a redirect to this address means, if it leads to a login or a captcha. */
export function wallAt(address: string): CollectError | undefined {
  const { hostname, pathname } = new URL(address);
  const place = hostname + pathname;
  if (CAPTCHA_ADDRESS.test(place)) return blockedBy('captcha');
  return LOGIN_ADDRESS.test(place) ? blockedBy('login') : undefined;
}

export function blockedBy(block: Block): CollectError {
  if (block === 'deleted') return new CollectError('gone', 'The page says that it was deleted.');
  return new CollectError(block, `The site asks for a ${block}.`);
}

export function needsScripts(): CollectError {
  return new CollectError('needs-scripts', 'The page is empty until its scripts run.');
}

function causeOfStatus(status: number): FailureCause {
  if (status < 400) return 'redirect';
  if (status === 401) return 'login';
  if (status === 404 || status === 410) return 'gone';
  if (status === 408) return 'timeout';
  if (status === 429) return 'throttled';
  return status >= 500 ? 'server-error' : 'forbidden';
}

function retryAfterSeconds(headers: Headers, now: Date): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const seconds = /^\d+$/.test(value)
    ? Number(value)
    : Math.ceil((Date.parse(value) - now.getTime()) / SECOND);
  return Number.isSafeInteger(seconds) && seconds >= 0 ? seconds : undefined;
}

export function statusError({ url, status, headers }: SiteResponse, now: Date): CollectError {
  const message = `${new URL(url).hostname} answered with HTTP ${status}.`;
  return new CollectError(causeOfStatus(status), message, retryAfterSeconds(headers, now));
}

function describe(error: unknown): string {
  if (!(error instanceof z.ZodError)) return error instanceof Error ? error.message : String(error);
  const [issue] = error.issues;
  const place = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  return `The reply is not in the expected form${place}: ${issue?.message}`;
}

/** Whatever was thrown, as a failure. `otherwise` is the cause of an error that names none. */
export function asCollectError(error: unknown, otherwise: FailureCause): CollectError {
  if (error instanceof CollectError) return error;
  return new CollectError(error instanceof PageRefused ? 'too-large' : otherwise, describe(error));
}

export function toFailure(error: unknown): TaskFailure {
  const { reason: cause, message, retryAfterSeconds } = asCollectError(error, 'format');
  return { cause, message: fitMessage(message), retryAfterSeconds };
}
