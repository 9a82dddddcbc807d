import type { TaskKind } from '@newsvane/shared/api/monitor';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { incoming, insertRows, isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { hosts, lanes, tasks, type Lane, type TaskDetails } from './tables';

export interface Placement {
  kind: TaskKind;
  /** The host that the task sends its requests to. */
  host: string;
  site: string;
  crawlId?: number | null;
  browserOnly?: boolean;
}

export interface NewTask extends Placement {
  key: Buffer;
  url: string;
  dueAt: Date;
  details?: TaskDetails;
  priority?: number;
  depth?: number;
  sourceId?: number | null;
  articleId?: number | null;
}

async function addHosts(tx: Queries, names: string[]): Promise<void> {
  // Inserting a host that exists would lock its row, and keep it from being leased meanwhile.
  const known = await tx.select({ host: hosts.host }).from(hosts).where(isAmong(hosts.host, names));
  const missing = names.filter((name) => !known.some(({ host }) => host === name));
  const rows = missing.map((host) => ({ host, freeAt: new Date(0) }));
  await insertRows(tx, hosts, rows, {});
}

/** Makes sure that each task's lane exists and is due in time for it. Gives the lanes' ids. */
export async function openLanes<T extends Placement & { dueAt: Date }>(
  tx: Queries,
  placed: readonly T[],
): Promise<(T & { laneId: Buffer })[]> {
  const byName = new Map<string, Lane & { dueAt: Date }>();
  const withLanes = placed.map((task) => {
    const { host, site, kind, crawlId = null, browserOnly = false, dueAt } = task;
    const name = [host, site, kind, crawlId, browserOnly].join(' ');
    let lane = byName.get(name);
    if (!lane) {
      lane = { id: digestOf(name), host, site, kind, crawlId, browserOnly, dueAt };
      byName.set(name, lane);
    }
    if (dueAt < lane.dueAt) lane.dueAt = dueAt;
    return { ...task, laneId: lane.id };
  });
  if (byName.size === 0) return [];

  const rows = [...byName.values()].sort((a, b) => a.id.compare(b.id));
  await addHosts(tx, [...new Set(rows.map((lane) => lane.host))]);
  const newDue = incoming(lanes.dueAt);
  await insertRows(tx, lanes, rows, {
    dueAt: sql`least(coalesce(${lanes.dueAt}, ${newDue}), ${newDue})`,
  });
  return withLanes;
}

/** Queues the tasks whose keys are new. A page that a crawl knows keeps its best rank and depth. */
export async function enqueue(tx: Queries, newTasks: readonly NewTask[]): Promise<void> {
  const changedAt = new Date();
  const rows = (await openLanes(tx, newTasks)).map((task) => ({
    key: task.key,
    laneId: task.laneId,
    url: task.url,
    details: task.details ?? {},
    state: 'waiting' as const,
    priority: task.priority ?? 0,
    depth: task.depth ?? 0,
    dueAt: task.dueAt,
    changedAt,
    sourceId: task.sourceId,
    articleId: task.articleId,
  }));
  await insertRows(tx, tasks, rows, {
    priority: sql`least(${tasks.priority}, ${incoming(tasks.priority)})`,
    depth: sql`least(${tasks.depth}, ${incoming(tasks.depth)})`,
  });
}

/** Puts tasks that are not done back among the waiting, due no later than `now`. Counts them. */
export async function makeDue(tx: Queries, which: SQL | undefined, now: Date): Promise<number> {
  const found = await tx
    .select({ id: tasks.id, laneId: tasks.laneId })
    .from(tasks)
    .where(and(which, sql`${tasks.state} <> 'done'`))
    .for('update');
  if (found.length === 0) return 0;

  const ids = found.map(({ id }) => id);
  const laneIds = found.map(({ laneId }) => laneId);
  await tx
    .update(tasks)
    .set({
      state: 'waiting',
      leaseId: null,
      changedAt: now,
      dueAt: sql`least(${tasks.dueAt}, ${now})`,
    })
    .where(isAmong(tasks.id, ids));
  // Early is harmless: the next lease that looks at a lane puts its time right.
  await tx
    .update(lanes)
    .set({ dueAt: new Date(0) })
    .where(isAmong(lanes.id, laneIds));
  return found.length;
}

export const isWaiting = eq(tasks.state, 'waiting');
export const isRunning = eq(tasks.state, 'running');
