import { Problem } from '@newsvane/shared/api/problem';
import type { Fetcher } from '@newsvane/shared/collect/fetcher';
import type { Settings } from '../../settings';
import { DEFAULT_DELAY_MS, delayOf } from '../queue/lease';
import { Visit } from '../web/visit';
import { withWeb } from '../web/web';

/** Fetches outside the queue, for someone who is waiting. The guard, robots.txt and the pace hold. */
export async function fetchNow<T>(
  settings: Settings,
  signal: AbortSignal,
  work: (fetch: Fetcher) => Promise<T>,
): Promise<T> {
  if (!settings.collect) {
    throw new Problem(
      409,
      'This server fetches nothing: NEWSVANE_COLLECT is off.',
      'not-collecting',
    );
  }
  return withWeb(settings, signal, (web) => {
    const visits = new Map<string, Visit>();
    return work(async (request) => {
      const { host } = new URL(request.url);
      const delayMs = delayOf({ host, crawlDelayMs: 0 }, DEFAULT_DELAY_MS);
      const visit =
        visits.get(host) ??
        new Visit(web, { leaseId: 0, host, delayMs, strikes: 0, tasks: [] }, signal);
      visits.set(host, visit);
      await visit.admit(request.url);
      return visit.fetch(request);
    });
  });
}
