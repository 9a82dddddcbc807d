import type { TaskResult } from '@newsvane/shared/api/tasks';
import { eq } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { DEFAULT_DELAY_MS, delayOf, type Collector } from '../queue/lease';
import { isInLanes } from '../queue/prune';
import { lockOpenTasks, releaseHost } from '../queue/settle';
import { hosts, lanes, type Host } from '../queue/tables';
import { acceptResult } from './accept';

interface Ending {
  result: TaskResult;
  /** The task's host, if the collector still holds it for this task. */
  held: Host | undefined;
}

/** Ends the open tasks that these results are for. Call it inside `transact`. */
export async function acceptResults(
  tx: Queries,
  collector: Collector,
  results: TaskResult[],
  now: Date,
): Promise<Ending[]> {
  const byTask = new Map(results.map((result) => [result.taskId, result]));
  const open = await lockOpenTasks(tx, [...byTask.keys()]);
  const names = open.map((task) => task.host);
  const byServer = collector.id === null;
  const theirHosts = (await tx.select().from(hosts).where(isAmong(hosts.host, names))).filter(
    (host) => host.leaseId !== null && host.collectorId === collector.id,
  );

  const endings: Ending[] = [];
  for (const task of open) {
    const result = byTask.get(task.id);
    if (!result) continue;
    const held = theirHosts.find(
      ({ host, leaseId }) => host === task.host && leaseId === task.leaseId,
    );
    await acceptResult(tx, task, result, { byServer, isOnTime: held !== undefined, now });
    endings.push({ result, held });
  }
  return endings;
}

/**
 * Takes a collector's results, and ends each of its leases that they come from. Safe to repeat and
 * to send late; call it inside `transact`.
 */
export async function handIn(
  tx: Queries,
  collector: Collector,
  results: TaskResult[],
  now: Date,
): Promise<void> {
  const endings = await acceptResults(tx, collector, results, now);
  for (const held of new Set(endings.map((ending) => ending.held))) {
    if (!held?.leaseId) continue;
    const { host, leaseId } = held;
    const failures = endings
      .filter((ending) => ending.held === held)
      .map(({ result }) => (result.outcome === 'failed' ? result.failure : undefined));
    const freeAt = new Date(now.getTime() + delayOf(held, DEFAULT_DELAY_MS));
    const unbegun = await isInLanes(tx, eq(lanes.host, host));
    await releaseHost(tx, { host, leaseId, freeAt, failures, unbegun }, now);
  }
}
