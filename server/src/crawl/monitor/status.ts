import {
  TASK_STATES,
  type ActiveLease,
  type HostStatus,
  type TaskState,
} from '@newsvane/shared/api/monitor';
import type { CrawlReport } from '@newsvane/shared/api/crawls';
import { fitMessage } from '@newsvane/shared/collect/fit';
import { entryOf } from '@newsvane/shared/values/collections';
import { MINUTE } from '@newsvane/shared/values/time';
import { and, count, desc, eq, gt, isNotNull, max, or, sql } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { isRunning, isWaiting } from '../queue/enqueue';
import { DEFAULT_DELAY_MS, delayOf } from '../queue/lease';
import { describePause } from '../queue/pauses';
import { hosts, lanes, tasks } from '../queue/tables';
import { shownAddress } from './shown-address';

const MINUTES = 30;
const MAX_HOSTS = 200;
const URLS_SHOWN = 5;

export async function countQueues(db: Queries): Promise<Record<TaskState, number>> {
  const counts = await Promise.all(
    TASK_STATES.map(async (state) => [state, await db.$count(tasks, eq(tasks.state, state))]),
  );
  return Object.fromEntries(counts) as Record<TaskState, number>;
}

export async function countPerMinute(db: Queries, now: Date): Promise<number[]> {
  const ago = sql<number>`timestampdiff(minute, ${tasks.changedAt}, ${now})`.as('ago');
  const since = new Date(now.getTime() - MINUTES * MINUTE);
  const rows = await db
    .select({ ago, pages: count() })
    .from(tasks)
    .where(and(eq(tasks.state, 'done'), gt(tasks.changedAt, since)))
    .groupBy(sql`ago`);
  const pagesAgo = new Map(rows.map((row) => [row.ago, row.pages]));
  return Array.from({ length: MINUTES }, (_, index) => pagesAgo.get(MINUTES - 1 - index) ?? 0);
}

export async function findLeases(db: Queries, now: Date): Promise<ActiveLease[]> {
  const rows = await db
    .select({ task: tasks, lane: lanes, held: hosts })
    .from(tasks)
    .innerJoin(lanes, eq(lanes.id, tasks.laneId))
    .innerJoin(hosts, and(eq(hosts.host, lanes.host), eq(hosts.leaseId, tasks.leaseId)))
    .where(and(isRunning, gt(hosts.freeAt, now)))
    .orderBy(hosts.host, tasks.id);

  const byHost = new Map<string, ActiveLease>();
  for (const { task, lane, held } of rows) {
    const { crawlId } = lane;
    const serverKind = crawlId === null ? 'server' : 'crawl';
    const kind = held.collectorId === null ? serverKind : 'browser';
    const lease = byHost.get(held.host) ?? {
      collector: { kind, name: held.collectorName ?? '', crawlId },
      host: held.host,
      since: task.changedAt.toISOString(),
      taskCount: 0,
      urls: [],
    };
    if (++lease.taskCount <= URLS_SHOWN) lease.urls.push(shownAddress({ ...lane, ...task }));
    byHost.set(held.host, lease);
  }
  return [...byHost.values()];
}

type Backlog = Pick<HostStatus, 'waiting' | 'waitingForBrowser'>;

async function countBacklogs(db: Queries): Promise<Map<string, Backlog>> {
  const waiting = db.$count(tasks, and(eq(tasks.laneId, lanes.id), isWaiting));
  const rows = await db
    .select({ host: lanes.host, browserOnly: lanes.browserOnly, waiting })
    .from(lanes);
  const backlogs = new Map<string, Backlog>();
  for (const row of rows) {
    const backlog = entryOf(backlogs, row.host, () => ({ waiting: 0, waitingForBrowser: 0 }));
    backlog.waiting += row.waiting;
    if (row.browserOnly) backlog.waitingForBrowser += row.waiting;
  }
  return backlogs;
}

export async function describeHosts(db: Queries, now: Date): Promise<HostStatus[]> {
  const backlogs = await countBacklogs(db);
  const busiest = [...backlogs].sort(([, a], [, b]) => b.waiting - a.waiting).slice(0, MAX_HOSTS);
  const names = busiest.map(([name]) => name);
  const rows = await db
    .select()
    .from(hosts)
    .where(or(isAmong(hosts.host, names), gt(hosts.pausedUntil, now), isNotNull(hosts.leaseId)));

  const described = rows.map((host): HostStatus => {
    const isPaused = host.pausedUntil !== null && host.pausedUntil > now;
    const activity = host.leaseId !== null && host.freeAt > now ? 'busy' : 'idle';
    return {
      host: host.host,
      state: isPaused ? 'paused' : activity,
      delayMs: delayOf(host, DEFAULT_DELAY_MS),
      ...(backlogs.get(host.host) ?? { waiting: 0, waitingForBrowser: 0 }),
      pause: isPaused ? describePause(host) : null,
    };
  });
  return described
    .sort((a, b) => Number(!!b.pause) - Number(!!a.pause) || b.waiting - a.waiting)
    .slice(0, MAX_HOSTS);
}

export async function groupFailures(db: Queries): Promise<CrawlReport['failures']> {
  const rows = await db
    .select({ cause: tasks.failureCause, count: count(), message: max(tasks.failureMessage) })
    .from(tasks)
    .where(eq(tasks.state, 'failed'))
    .groupBy(tasks.failureCause)
    .orderBy(desc(count()));
  return rows.flatMap(({ cause, ...row }) =>
    cause ? { cause, count: row.count, message: fitMessage(row.message ?? '') } : [],
  );
}
