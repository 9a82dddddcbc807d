import type { Source } from '@newsvane/shared/api/sources';
import { DAY } from '@newsvane/shared/values/time';
import type { StoredSource } from './tables';

/** Lists that a site has abandoned go on answering, with the same old items. */
const STALE_AFTER_MS = 3 * DAY;

export interface OpenRun {
  dueAt: Date;
  isRunning: boolean;
  browserOnly: boolean;
}

type Health = Pick<Source, 'state' | 'failure' | 'waitingForBrowser'>;

export function isStale(newestItemAt: Date | null, readAt: Date): boolean {
  return newestItemAt !== null && readAt.getTime() - newestItemAt.getTime() > STALE_AFTER_MS;
}

export function healthOf(source: StoredSource, run: OpenRun | undefined, now: Date): Health {
  const { enabled, failureCause, failureMessage, lastRunAt, newestItemAt } = source;
  const failure = failureCause && { cause: failureCause, message: failureMessage ?? '' };
  const waitingForBrowser = !!run && run.browserOnly && !run.isRunning && run.dueAt <= now;

  const stateOf = (): Source['state'] => {
    if (!enabled) return 'off';
    if (waitingForBrowser) return 'waiting';
    if (failure) return 'failing';
    if (!lastRunAt) return 'waiting';
    return isStale(newestItemAt, lastRunAt) ? 'stale' : 'ok';
  };
  return { state: stateOf(), failure, waitingForBrowser };
}
