import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { enqueue, isRunning, isWaiting, makeDue, openLanes, type NewTask } from './enqueue';
import type { Batch } from './lease';
import { judgeFailure, judgeHost, type Standing, type Verdict } from './policy';
import { hosts, lanes, tasks, type QueuedTask } from './tables';

export async function withLanes(
  db: Queries,
  rows: (typeof tasks.$inferSelect)[],
): Promise<QueuedTask[]> {
  const laneIds = rows.map((row) => row.laneId);
  const theirLanes = await db.select().from(lanes).where(isAmong(lanes.id, laneIds));
  return rows.flatMap((row) => {
    const lane = theirLanes.find(({ id }) => id.equals(row.laneId));
    return lane ? [{ ...lane, ...row }] : [];
  });
}

/** Locks those of these tasks that still want a result. One that is finished has had its own. */
export async function lockOpenTasks(tx: Queries, ids: number[]): Promise<QueuedTask[]> {
  const rows = await tx
    .select()
    .from(tasks, { forceIndex: 'PRIMARY' })
    .where(and(isAmong(tasks.id, ids), inArray(tasks.state, ['waiting', 'running'])))
    .for('update');
  return withLanes(tx, rows);
}

export async function markDone(tx: Queries, ids: number[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .update(tasks)
    .set({ state: 'done', changedAt: now, leaseId: null, failureCause: null, failureMessage: null })
    .where(isAmong(tasks.id, ids));
}

/** Notes work that another task has done along the way, so that it is not done again. */
export async function enqueueAsDone(tx: Queries, done: NewTask[], now: Date): Promise<void> {
  if (done.length === 0) return;
  await enqueue(tx, done);
  const keys = done.map(({ key }) => key);
  await tx
    .update(tasks)
    .set({ state: 'done', changedAt: now })
    .where(and(isAmong(tasks.key, keys), isWaiting));
}

/** Frees the keys of finished tasks that recur, for their next runs to take. */
export async function handOnKeys(tx: Queries, ids: number[]): Promise<void> {
  if (ids.length > 0) await tx.update(tasks).set({ key: null }).where(isAmong(tasks.id, ids));
}

/** Queues a failed task again, for later or for a browser, or gives it up. Says which. */
export async function markFailed(
  tx: Queries,
  task: QueuedTask,
  failure: TaskFailure,
  { byServer, now }: { byServer: boolean; now: Date },
): Promise<Verdict['action']> {
  const verdict = judgeFailure(task, failure, byServer);
  const dueAt = new Date(now.getTime() + (verdict.action === 'retry' ? verdict.afterMs : 0));
  const browserOnly = task.browserOnly || verdict.action === 'leave-to-browser';
  const [again] =
    verdict.action === 'give-up' ? [] : await openLanes(tx, [{ ...task, dueAt, browserOnly }]);
  await tx
    .update(tasks)
    .set({
      ...(again ? { state: 'waiting', laneId: again.laneId, dueAt } : { state: 'failed' }),
      changedAt: now,
      leaseId: null,
      failures: task.failures + 1,
      failureCause: failure.cause,
      failureMessage: failure.message,
    })
    .where(eq(tasks.id, task.id));
  return verdict.action;
}

export interface Release extends Pick<Batch, 'leaseId' | 'host'> {
  /** The earliest time for the host's next request. */
  freeAt: Date;
  /** What its robots.txt asks for, if that was read. */
  crawlDelayMs?: number;
  /** The host's replies, in order: the failure of each that was one. */
  failures: (TaskFailure | undefined)[];
  /** The batch's tasks that never began. */
  unbegun: SQL;
}

/** Ends a lease, and pauses the host if its replies call for that. */
export async function releaseHost(tx: Queries, release: Release, now: Date): Promise<void> {
  const { leaseId, freeAt, crawlDelayMs, failures } = release;
  const isHeld = and(eq(hosts.host, release.host), eq(hosts.leaseId, leaseId));
  const [host] = await tx.select().from(hosts).where(isHeld).for('update');
  await makeDue(tx, and(isRunning, eq(tasks.leaseId, leaseId), release.unbegun), now);
  if (!host) return;

  const { strikes, pause } = failures.reduce<Standing>(judgeHost, { strikes: host.strikes });
  const pausedUntil = new Date(now.getTime() + (pause?.forMs ?? 0));
  const isLongerPause = pause && !(host.pausedUntil && host.pausedUntil > pausedUntil);
  await tx
    .update(hosts)
    .set({
      leaseId: null,
      collectorId: null,
      collectorName: null,
      freeAt,
      crawlDelayMs,
      strikes,
      ...(isLongerPause && {
        pausedUntil,
        pauseCause: pause.failure.cause,
        pauseMessage: pause.failure.message,
        pausesBrowsers: host.collectorId !== null || pause.failure.cause === 'throttled',
      }),
    })
    .where(isHeld);
}
