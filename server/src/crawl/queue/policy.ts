import type { TaskKind } from '@newsvane/shared/api/monitor';
import type { FailureCause, TaskFailure } from '@newsvane/shared/api/tasks';
import { DAY, HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';

const MAX_FAILURES = 4;
/** Someone may be waiting for a crawl to end, while a source has all day. */
const FIRST_RETRY_MS = { page: SECOND, other: 15 * SECOND };
const LONGEST_RETRY_MS = HOUR;

const PASSING: FailureCause[] = ['network', 'timeout', 'throttled', 'server-error'];
/** What stops the server but maybe not a browser, which has its user's cookies. */
const WALLS: FailureCause[] = ['login', 'captcha', 'forbidden', 'robots'];

export type Verdict =
  { action: 'retry'; afterMs: number } | { action: 'leave-to-browser' } | { action: 'give-up' };

/** What becomes of a task that has just failed. `failures` counts the earlier times. */
export function judgeFailure(
  task: { kind: TaskKind; failures: number },
  { cause, retryAfterSeconds = 0 }: TaskFailure,
  byServer: boolean,
): Verdict {
  const isPage = task.kind === 'page';
  if (byServer && !isPage && WALLS.includes(cause)) return { action: 'leave-to-browser' };
  if (!PASSING.includes(cause) || task.failures + 1 >= MAX_FAILURES) return { action: 'give-up' };

  const backoff = FIRST_RETRY_MS[isPage ? 'page' : 'other'] * 3 ** task.failures;
  const afterMs = Math.max(backoff, retryAfterSeconds * SECOND);
  return afterMs > LONGEST_RETRY_MS ? { action: 'give-up' } : { action: 'retry', afterMs };
}

/** How many failures in a row pause a host for each cause, and for how long the first time. */
const PAUSES: Partial<Record<FailureCause, { strikes: number; forMs: number }>> = {
  captcha: { strikes: 1, forMs: 30 * MINUTE },
  forbidden: { strikes: 5, forMs: 15 * MINUTE },
  throttled: { strikes: 1, forMs: SECOND },
};
const LONGEST_PAUSE_MS = 6 * HOUR;

export interface Standing {
  strikes: number;
  pause?: { failure: TaskFailure; forMs: number };
}

/** A host's standing after one more reply: `failure` is left out for a good one. */
export function judgeHost(before: Standing, failure?: TaskFailure): Standing {
  if (!failure) return before.pause ? before : { strikes: 0 };
  const rule = PAUSES[failure.cause];
  const askedMs = Math.min((failure.retryAfterSeconds ?? 0) * SECOND, DAY);
  // Replies that were already under way when a pause began do not count against the host.
  const strikes = before.strikes + (rule && !before.pause ? 1 : 0);
  const repeats = rule ? strikes - rule.strikes : -1;
  const earnedMs = rule && repeats >= 0 ? Math.min(rule.forMs * 2 ** repeats, LONGEST_PAUSE_MS) : 0;
  const forMs = Math.max(askedMs, earnedMs);
  if (forMs > (before.pause?.forMs ?? 0)) return { strikes, pause: { failure, forMs } };
  return before.pause ? before : { strikes };
}
