import type { Source } from '@newsvane/shared/api/sources';
import { STALE_AFTER } from '@newsvane/shared/collect/survey';
import { storedFailure } from '../queue/stored-failure';
import type { StoredSource } from './tables';

export interface OpenRun {
  dueAt: Date;
  isRunning: boolean;
  browserOnly: boolean;
}

type Health = Pick<Source, 'state' | 'failure' | 'waitingForBrowser'>;

export function healthOf(source: StoredSource, run: OpenRun | undefined, now: Date): Health {
  const { enabled, lastRunAt } = source;
  const failure = storedFailure(source);
  const waitingForBrowser = !!run && run.browserOnly && !run.isRunning && run.dueAt <= now;

  const stateOf = (): Source['state'] => {
    if (!enabled) return 'off';
    if (waitingForBrowser) return 'waiting';
    if (failure) return 'failing';
    if (!lastRunAt) return 'waiting';
    // A list that its site has abandoned goes on answering, with the same old items.
    const lastNews = source.newestItemAt ?? source.unchangedSince ?? lastRunAt;
    return lastRunAt.getTime() - lastNews.getTime() > STALE_AFTER ? 'stale' : 'ok';
  };
  return { state: stateOf(), failure, waitingForBrowser };
}
