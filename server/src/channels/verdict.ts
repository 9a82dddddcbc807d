import type { ChannelSettings } from '@newsvane/shared/api/channels';
import { CollectError } from '@newsvane/shared/collect/fetcher';
import { DAY, HOUR, SECOND } from '@newsvane/shared/values/time';
import { FOR_GOOD, Refusal, type RefusalTerms } from './service';
import { oneLine } from './split';

/** With the waits below, a service may be away for a day. */
const MOST_ATTEMPTS = 32;
const FIRST_RETRY_MS = 2 * SECOND;
const LONGEST_RETRY_MS = HOUR;

const SECRET_SETTINGS = ['secret', 'token', 'password', 'deviceKey', 'topic'];
/** A shorter part of an address is a word such as `send`. */
const SHORTEST_KEY = 6;

/** A service may quote what it was sent. */
function withoutSecrets(text: string, settings: ChannelSettings): string {
  const named = Object.entries(settings).flatMap(([name, value]) =>
    SECRET_SETTINGS.includes(name) && typeof value === 'string' ? value : [],
  );
  const address = 'url' in settings ? new URL(settings.url) : undefined;
  const keys = address ? [...address.pathname.split('/'), ...address.searchParams.values()] : [];
  return [...named, ...keys.filter((key) => key.length >= SHORTEST_KEY)]
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}

export interface Failure {
  reason: string;
  /** How long the whole channel rests. */
  restMs: number;
  /** When a delivery that has failed so many times is tried again, if at all. */
  retryAfter: (attempts: number) => number | undefined;
}

function termsOf(error: unknown): RefusalTerms {
  if (error instanceof Refusal) return error.terms;
  return error instanceof CollectError && error.reason === 'refused' ? FOR_GOOD : {};
}

export function failureOf(error: unknown, settings: ChannelSettings): Failure {
  const { attempts: most = MOST_ATTEMPTS, restMs: asked = 0 } = termsOf(error);
  const restMs = Math.min(Math.max(asked, 0), DAY);
  const said = error instanceof Error ? error.message || error.name : String(error);
  return {
    reason: oneLine(withoutSecrets(said, settings)).toWellFormed(),
    restMs,
    retryAfter: (attempts) => {
      const backoff = Math.min(FIRST_RETRY_MS * 3 ** (attempts - 1), LONGEST_RETRY_MS);
      return attempts < most ? Math.max(backoff, restMs) : undefined;
    },
  };
}
