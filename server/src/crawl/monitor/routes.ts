import {
  cancelTasks,
  getMonitor,
  listTasks,
  pauseHost,
  resumeHost,
  retryTasks,
} from '@newsvane/shared/api/monitor';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Route } from '../../http/route';
import { setPaused } from '../queue/pauses';
import { countPerMinute, countQueues, describeHosts, findLeases, groupFailures } from './status';
import { cancelWaiting, listQueue, retryFailed } from './tasks';

export function monitorRoutes({ db, settings }: Context): Route[] {
  return [
    route(getMonitor, async () => {
      const now = new Date();
      const [queues, pagesPerMinute, leases, hosts, failures] = await Promise.all([
        countQueues(db),
        countPerMinute(db, now),
        findLeases(db, now),
        describeHosts(db, now),
        groupFailures(db),
      ]);
      return { serverCollects: settings.collect, queues, pagesPerMinute, leases, hosts, failures };
    }),
    route(listTasks, ({ query }) => listQueue(db, query)),
    route(retryTasks, async ({ body }) => ({
      count: await transact(db, (tx) => retryFailed(tx, body)),
    })),
    route(cancelTasks, async ({ body }) => ({
      count: await transact(db, (tx) => cancelWaiting(tx, body)),
    })),
    route(pauseHost, ({ body }) => setPaused(db, body.host, true)),
    route(resumeHost, ({ body }) => setPaused(db, body.host, false)),
  ];
}
