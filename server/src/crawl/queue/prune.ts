import { and, eq, inArray, isNotNull, isNull, lt, notExists, or, type SQL } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { crawls } from '../crawls/tables';
import { isWaiting } from './enqueue';
import { lanes, tasks } from './tables';

const ROWS_AT_A_TIME = 5000;

/** In small steps, so that no lease waits behind it. */
export async function deleteTasks(db: Queries, which: SQL | undefined): Promise<void> {
  for (;;) {
    const rows = await db.select({ id: tasks.id }).from(tasks).where(which).limit(ROWS_AT_A_TIME);
    const ids = rows.map(({ id }) => id);
    if (ids.length > 0) await db.delete(tasks).where(and(isAmong(tasks.id, ids), which));
    if (ids.length < ROWS_AT_A_TIME) return;
  }
}

/** Matches the tasks of some lanes. They are looked up first, so that the index is sure to serve. */
export async function isInLanes(db: Queries, which: SQL | undefined): Promise<SQL> {
  const rows = await db.select({ id: lanes.id }).from(lanes).where(which);
  const ids = rows.map(({ id }) => id);
  return isAmong(tasks.laneId, ids);
}

/**
 * Deletes the tasks that finished before `before`, and the articles and counters that nobody has
 * come for since then. A crawl keeps its tasks until it ends: they are what it has seen.
 */
export async function pruneTasks(db: Queries, before: Date): Promise<void> {
  const endedCrawls = db.select({ id: crawls.id }).from(crawls).where(isNotNull(crawls.finishedAt));
  const isOver = await isInLanes(
    db,
    or(isNull(lanes.crawlId), inArray(lanes.crawlId, endedCrawls)),
  );
  const isFinished = inArray(tasks.state, ['done', 'failed']);
  await deleteTasks(db, and(isFinished, lt(tasks.changedAt, before), isOver));

  const isOneOff = await isInLanes(db, inArray(lanes.kind, ['article', 'counter']));
  await deleteTasks(db, and(isOneOff, isWaiting, eq(tasks.priority, 0), lt(tasks.dueAt, before)));

  const itsTasks = db.select({ id: tasks.id }).from(tasks).where(eq(tasks.laneId, lanes.id));
  await db.delete(lanes).where(and(isNull(lanes.dueAt), notExists(itsTasks)));
}
