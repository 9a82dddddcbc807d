import type { TaskResult } from '@newsvane/shared/api/tasks';
import { and, eq, isNull, isNotNull } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { DEFAULT_DELAY_MS, delayOf, type Collector } from '../queue/lease';
import { isInLanes } from '../queue/prune';
import { lockOpenTasks, releaseHost } from '../queue/settle';
import { hosts, lanes } from '../queue/tables';
import { acceptResult } from './accept';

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
  const byTask = new Map(results.map((result) => [result.taskId, result]));
  const open = await lockOpenTasks(tx, [...byTask.keys()]);
  const names = open.map((task) => task.host);
  const isTheirs =
    collector.id === null ? isNull(hosts.collectorId) : eq(hosts.collectorId, collector.id);
  const held = await tx
    .select()
    .from(hosts)
    .where(and(isAmong(hosts.host, names), isNotNull(hosts.leaseId), isTheirs));

  const ended = open.flatMap((task) => {
    const result = byTask.get(task.id);
    const host = held.find(({ host, leaseId }) => host === task.host && leaseId === task.leaseId);
    return result ? [{ task, result, host }] : [];
  });
  for (const { task, result, host } of ended) {
    const arrival = { byServer: collector.id === null, isOnTime: host !== undefined, now };
    await acceptResult(tx, task, result, arrival);
  }

  for (const host of held) {
    const failures = ended
      .filter((each) => each.host === host)
      .map(({ result }) => (result.outcome === 'failed' ? result.failure : undefined));
    if (failures.length === 0 || host.leaseId === null) continue;
    const freeAt = new Date(now.getTime() + delayOf(host, DEFAULT_DELAY_MS));
    const unbegun = await isInLanes(tx, eq(lanes.host, host.host));
    await releaseHost(
      tx,
      { host: host.host, leaseId: host.leaseId, freeAt, failures, unbegun },
      now,
    );
  }
}
