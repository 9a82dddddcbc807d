import { and, eq } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { END_WITHIN_MS, LEASE_MS, type Batch } from './lease';
import { hosts, tasks } from './tables';

export async function renewLease(db: Queries, batch: Batch, now: Date): Promise<void> {
  const { host, leaseId } = batch;
  const ids = batch.tasks.map(({ id }) => id);
  await db
    .update(hosts)
    .set({ freeAt: new Date(now.getTime() + LEASE_MS) })
    .where(and(eq(hosts.host, host), eq(hosts.leaseId, leaseId)));
  await db
    .update(tasks)
    .set({ changedAt: now })
    .where(and(isAmong(tasks.id, ids), eq(tasks.leaseId, leaseId)));
}

/** Keeps the host through a task that no batch can hold, such as a long article at a slow pace. */
export function holdingLease<T>(db: Queries, batch: Batch, work: Promise<T>): Promise<T> {
  // A lease that cannot be renewed expires, and a late result does no harm.
  const renew = (): void => void renewLease(db, batch, new Date()).catch(() => undefined);
  const timer = setInterval(renew, END_WITHIN_MS);
  return work.finally(() => clearInterval(timer));
}
