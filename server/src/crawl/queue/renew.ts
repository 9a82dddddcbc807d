import { renewing } from '@newsvane/shared/collect/lease-clock';
import { and, eq } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { LEASE_MS, type Batch, type Collector } from './lease';
import { hosts, tasks } from './tables';

interface Held {
  host: string;
  taskIds: number[];
}

async function renew(db: Queries, leaseId: number, held: Held, now: Date): Promise<void> {
  await db
    .update(hosts)
    .set({ freeAt: new Date(now.getTime() + LEASE_MS) })
    .where(and(eq(hosts.host, held.host), eq(hosts.leaseId, leaseId)));
  await db
    .update(tasks)
    .set({ changedAt: now })
    .where(and(isAmong(tasks.id, held.taskIds), eq(tasks.leaseId, leaseId)));
}

export function renewLease(db: Queries, batch: Batch, now: Date): Promise<void> {
  const taskIds = batch.tasks.map(({ id }) => id);
  return renew(db, batch.leaseId, { host: batch.host, taskIds }, now);
}

/** Does nothing unless this browser still holds the host. */
export async function renewForBrowser(
  db: Queries,
  browser: Collector,
  held: Held,
  now: Date,
): Promise<void> {
  const [host] = await db.select().from(hosts).where(eq(hosts.host, held.host));
  if (host?.leaseId && host.collectorId === browser.id) await renew(db, host.leaseId, held, now);
}

export function holdingLease<T>(db: Queries, batch: Batch, work: Promise<T>): Promise<T> {
  return renewing(work, () => renewLease(db, batch, new Date()));
}
