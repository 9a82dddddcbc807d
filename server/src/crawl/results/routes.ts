import {
  leaseTasks,
  postTaskResults,
  renewTasks,
  type TaskResult,
} from '@newsvane/shared/api/tasks';
import { BEGIN_WITHIN_MS } from '@newsvane/shared/collect/lease-clock';
import { noteBrowserSeen } from '../../accounts/browsers';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Caller, type Route } from '../../http/route';
import { clockCorrection } from '../clock';
import type { Collector } from '../queue/lease';
import { renewForBrowser } from '../queue/renew';
import { leaseForBrowser } from '../queue/turns';
import { toCollectorTask } from '../queue/wire';
import { handIn } from './hand-in';
import { checkResults } from './check';

function collectorOf({ credentialId, name }: Caller): Collector {
  return { id: credentialId, name };
}

function withTimes(result: TaskResult, correct: (time: Date) => Date): TaskResult {
  if (result.outcome === 'failed') return result;
  const readings = result.readings.map((reading) => ({
    ...reading,
    observedAt: correct(reading.observedAt),
  }));
  return { ...result, readings };
}

export function taskRoutes({ db, settings }: Context): Route[] {
  return [
    route(leaseTasks, async ({ body, caller }) => {
      await noteBrowserSeen(db, caller.credentialId);
      // A real browser would ask the real portals for the demo's invented addresses.
      const sites = settings.demo ? [] : body.sites;
      const batches = await leaseForBrowser(db, collectorOf(caller), sites, new Date());
      return {
        batches: batches.map(({ host, delayMs, tasks }) => ({
          host,
          delayMs,
          tasks: tasks.map(toCollectorTask),
        })),
        finishWithinMs: BEGIN_WITHIN_MS,
      };
    }),

    route(renewTasks, ({ body, caller }) =>
      renewForBrowser(db, collectorOf(caller), body, new Date()),
    ),

    route(postTaskResults, async ({ body, caller }) => {
      const now = new Date();
      const correct = clockCorrection(body.sentAt, now);
      const { results, rejected } = checkResults(body.results);
      const corrected = results.map((result) => withTimes(result, correct));
      await transact(db, (tx) => handIn(tx, collectorOf(caller), corrected, now));
      return { rejected };
    }),
  ];
}
