import { and, eq, lt, type SQL } from 'drizzle-orm';
import type { Queries } from '../../db/pool';
import { archivedPages, type StoredPage } from '../archive/tables';
import { withLanes } from '../queue/settle';
import { tasks, type QueuedTask } from '../queue/tables';
import { crawledPages, type StoredCrawledPage } from './tables';

const PAGES_AT_A_TIME = 100;

/**
 * A page that was read, and has since been found nearer the start. Its task has the new depth, and
 * the page keeps the old one until its links have been queued from there.
 */
export interface NearerPage {
  task: QueuedTask;
  page: StoredCrawledPage;
  /** Null once the archive has dropped it. */
  copy: StoredPage | null;
}

/** Some of them, among the tasks that `which` names. */
export async function findNearer(db: Queries, which: SQL): Promise<NearerPage[]> {
  const rows = await db
    .select({ task: tasks, page: crawledPages, copy: archivedPages })
    .from(tasks)
    .innerJoin(crawledPages, eq(crawledPages.taskId, tasks.id))
    .leftJoin(archivedPages, eq(archivedPages.id, crawledPages.archiveId))
    .where(and(which, eq(tasks.state, 'done'), lt(tasks.depth, crawledPages.depth)))
    .limit(PAGES_AT_A_TIME);
  if (rows.length === 0) return [];
  const queued = await withLanes(
    db,
    rows.map(({ task }) => task),
  );
  return rows.flatMap((row) => {
    const task = queued.find(({ id }) => id === row.task.id);
    return task ? { ...row, task } : [];
  });
}

export async function markMoved(tx: Queries, nearer: NearerPage[]): Promise<void> {
  for (const { task, page } of nearer) {
    await tx.update(crawledPages).set({ depth: task.depth }).where(eq(crawledPages.id, page.id));
  }
}
