import type { TaskState } from '@newsvane/shared/api/monitor';
import type { TaskFailure, TaskResult } from '@newsvane/shared/api/tasks';
import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { enqueue, isWaiting } from '../queue/enqueue';
import { isInLanes } from '../queue/prune';
import { lanes, tasks } from '../queue/tables';
import { runOf } from './run-tasks';
import { nextRun } from './schedule';
import { sources, type StoredSource } from './tables';

/** A source that is on has exactly one open task, under this key. */
export function runKey(sourceId: number): Buffer {
  return digestOf('source', String(sourceId));
}

export async function lockSource(tx: Queries, id: number): Promise<StoredSource | undefined> {
  const [source] = await tx.select().from(sources).where(eq(sources.id, id)).for('update');
  return source;
}

/** Sets a source's next run, unless one is under way. */
export async function queueRun(tx: Queries, source: StoredSource, dueAt: Date): Promise<void> {
  const key = runKey(source.id);
  const task = runOf(source);
  await tx.delete(tasks).where(and(eq(tasks.key, key), isWaiting));
  if (task) await enqueue(tx, [{ ...task, key, dueAt, sourceId: source.id }]);
}

export async function queueRunAfter(tx: Queries, source: StoredSource, last: Date): Promise<void> {
  await queueRun(tx, source, nextRun(source.schedule, last, await getTimeZone(tx)));
}

/** Drops a source's run and what it led to, so that nothing more is fetched for it. */
export async function dropTasks(
  tx: Queries,
  source: StoredSource,
  states: TaskState[] = ['waiting', 'running'],
): Promise<void> {
  // Counters are most of the queue, and only those that a user's selectors read have a source.
  const ofItsKinds = source.selectors ? undefined : ne(lanes.kind, 'counter');
  const mayBeIts = await isInLanes(tx, and(isNull(lanes.crawlId), ofItsKinds));
  await tx
    .delete(tasks)
    .where(and(mayBeIts, inArray(tasks.state, states), eq(tasks.sourceId, source.id)));
}

export async function recordFailure(
  tx: Queries,
  source: StoredSource,
  { cause, message }: TaskFailure,
  now: Date,
): Promise<void> {
  await tx
    .update(sources)
    .set({ lastRunAt: now, failureCause: cause, failureMessage: message })
    .where(eq(sources.id, source.id));
}

/** Notes what a run found, and gives the source as it now is. */
export async function recordSuccess(
  tx: Queries,
  source: StoredSource,
  { listed, survey, found, counterKeys }: Extract<TaskResult, { outcome: 'done' }>,
  now: Date,
): Promise<StoredSource> {
  const fingerprint = survey?.fingerprint ?? '';
  const changes = {
    lastRunAt: now,
    answeredAt: now,
    failureCause: null,
    failureMessage: null,
    itemCount: survey?.itemCount ?? listed.length,
    newestItemAt: survey?.newestItemAt ?? null,
    fingerprint,
    unchangedSince: fingerprint === source.fingerprint ? source.unchangedSince : now,
    fallback: survey?.fallback ?? null,
    name: source.name ?? found?.title ?? null,
    format: found?.format ?? null,
    counterKeys: counterKeys ?? source.counterKeys,
  };
  await tx.update(sources).set(changes).where(eq(sources.id, source.id));
  return { ...source, ...changes };
}
