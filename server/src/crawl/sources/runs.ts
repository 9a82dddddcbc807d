import type { listSurvey, TaskFailure } from '@newsvane/shared/api/tasks';
import { findList } from '@newsvane/shared/sites/registry';
import { listAddress } from '@newsvane/shared/sites/tasks';
import { and, eq, inArray, isNull, ne } from 'drizzle-orm';
import type * as z from 'zod';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { enqueue, isWaiting, type NewTask } from '../queue/enqueue';
import { isInLanes } from '../queue/prune';
import { lanes, tasks } from '../queue/tables';
import { nextRun } from './schedule';
import { sources, type StoredSource } from './tables';

/** A source that is on has exactly one open task, under this key. */
export function runKey(sourceId: number): Buffer {
  return digestOf('source', String(sourceId));
}

/** What a collector must do to poll a source. Nothing for a list that is no longer packaged. */
function taskOf(source: StoredSource): Omit<NewTask, 'key' | 'dueAt'> | undefined {
  const list = findList(source.site, source.list ?? '');
  if (!list) return undefined;
  const url = listAddress(list);
  return {
    kind: 'list',
    url,
    host: new URL(url).host,
    site: source.site,
    browserOnly: list.needsLogin,
    details: { list: list.id },
  };
}

export async function lockSource(tx: Queries, id: number): Promise<StoredSource | undefined> {
  const [source] = await tx.select().from(sources).where(eq(sources.id, id)).for('update');
  return source;
}

/** Sets a source's next run, unless one is under way. */
export async function queueRun(tx: Queries, source: StoredSource, dueAt: Date): Promise<void> {
  const key = runKey(source.id);
  const task = taskOf(source);
  await tx.delete(tasks).where(and(eq(tasks.key, key), isWaiting));
  if (task) await enqueue(tx, [{ ...task, key, dueAt, sourceId: source.id }]);
}

export async function queueRunAfter(tx: Queries, source: StoredSource, last: Date): Promise<void> {
  await queueRun(tx, source, nextRun(source.schedule, last, await getTimeZone(tx)));
}

/** Drops a source's run and the articles that it listed, so that nothing more is fetched for it. */
export async function dropOpenTasks(tx: Queries, sourceId: number): Promise<void> {
  const mayBeIts = await isInLanes(tx, and(isNull(lanes.crawlId), ne(lanes.kind, 'counter')));
  const isOpen = inArray(tasks.state, ['waiting', 'running']);
  await tx.delete(tasks).where(and(mayBeIts, isOpen, eq(tasks.sourceId, sourceId)));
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

export async function recordSurvey(
  tx: Queries,
  source: StoredSource,
  { itemCount, newestItemAt, fingerprint, fallback }: z.output<typeof listSurvey>,
  now: Date,
): Promise<void> {
  await tx
    .update(sources)
    .set({
      lastRunAt: now,
      failureCause: null,
      failureMessage: null,
      itemCount,
      newestItemAt: newestItemAt ?? null,
      fingerprint,
      unchangedSince: fingerprint === source.fingerprint ? source.unchangedSince : now,
      fallback: fallback ?? null,
    })
    .where(eq(sources.id, source.id));
}
