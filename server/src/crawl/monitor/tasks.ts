import type { QueuedTaskSummary, TaskSelection, TaskState } from '@newsvane/shared/api/monitor';
import { and, desc, eq, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { crawledPages, crawls } from '../crawls/tables';
import { isWaiting, makeDue } from '../queue/enqueue';
import { isInLanes } from '../queue/prune';
import { withLanes } from '../queue/settle';
import { storedFailure } from '../queue/stored-failure';
import { lanes, tasks } from '../queue/tables';
import { sources } from '../sources/tables';
import { shownAddress } from './shown-address';

async function matching(db: Queries, selection: TaskSelection): Promise<SQL | undefined> {
  const { host, crawlId, cause, ids } = selection;
  const ofLanes = and(
    host ? eq(lanes.host, host) : undefined,
    crawlId ? eq(lanes.crawlId, crawlId) : undefined,
  );
  return and(
    ofLanes && (await isInLanes(db, ofLanes)),
    cause && eq(tasks.failureCause, cause),
    ids && isAmong(tasks.id, ids),
  );
}

export async function listQueue(
  db: Queries,
  query: TaskSelection & { state: TaskState; limit: number; offset: number },
): Promise<{ total: number; tasks: QueuedTaskSummary[] }> {
  const which = and(eq(tasks.state, query.state), await matching(db, query));
  const rows = await db
    .select()
    .from(tasks)
    .where(which)
    .orderBy(desc(tasks.changedAt), desc(tasks.id))
    .limit(query.limit)
    .offset(query.offset);
  const summaries = (await withLanes(db, rows)).map((task) => {
    const url = shownAddress(task);
    const { id, kind, host, crawlId, state, browserOnly, failures } = task;
    const times = { dueAt: task.dueAt.toISOString(), changedAt: task.changedAt.toISOString() };
    const failure = storedFailure(task);
    return { id, kind, url, host, crawlId, state, browserOnly, failures, failure, ...times };
  });
  return { total: await db.$count(tasks, which), tasks: summaries };
}

/** Leaves out the tasks of a source that is off and of a crawl that was cancelled. */
export async function retryFailed(tx: Queries, selection: TaskSelection): Promise<number> {
  const enabled = tx.select({ id: sources.id }).from(sources).where(eq(sources.enabled, true));
  const found = await tx
    .select({ id: tasks.id, crawlId: lanes.crawlId, crawlState: crawls.state })
    .from(tasks)
    .innerJoin(lanes, eq(lanes.id, tasks.laneId))
    .leftJoin(crawls, eq(crawls.id, lanes.crawlId))
    .where(
      and(
        eq(tasks.state, 'failed'),
        await matching(tx, selection),
        or(isNull(tasks.sourceId), inArray(tasks.sourceId, enabled)),
      ),
    );
  const retried = found.filter(({ crawlState }) => crawlState !== 'cancelled');
  const ids = retried.map(({ id }) => id);
  const crawlIds = [...new Set(retried.flatMap(({ crawlId }) => crawlId ?? []))];

  await tx
    .update(crawls)
    .set({ state: 'running', finishedAt: null })
    .where(and(isAmong(crawls.id, crawlIds), eq(crawls.state, 'done')));
  await tx.delete(crawledPages).where(isAmong(crawledPages.taskId, ids));
  await tx.update(tasks).set({ failures: 0 }).where(isAmong(tasks.id, ids));
  return makeDue(tx, isAmong(tasks.id, ids), new Date());
}

/** A source's run is stopped by switching it off, and a crawl's pages by cancelling the crawl. */
export async function cancelWaiting(tx: Queries, selection: TaskSelection): Promise<number> {
  const isOneOff = await isInLanes(tx, inArray(lanes.kind, ['article', 'counter']));
  const [{ affectedRows }] = await tx
    .update(tasks)
    .set({
      state: 'failed',
      changedAt: new Date(),
      failureCause: 'refused',
      failureMessage: 'A user cancelled it.',
    })
    .where(and(isWaiting, isOneOff, await matching(tx, selection)));
  return affectedRows;
}
