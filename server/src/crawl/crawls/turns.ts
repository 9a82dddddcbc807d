import { SECOND } from '@newsvane/shared/values/time';
import { and, eq, exists, inArray, isNull, lt, lte, type SQL } from 'drizzle-orm';
import { transact, type Queries } from '../../db/pool';
import { isRunning, isWaiting, makeDue } from '../queue/enqueue';
import { isUnpausedFor, lease, type Batch, type Collector } from '../queue/lease';
import { isInLanes } from '../queue/prune';
import { hosts, lanes, tasks } from '../queue/tables';
import { OFF_TOPIC } from './link-order';
import type { StoredCrawl } from './tables';

export const MAX_BATCH = 200;
/** How much a batch holds at a slow pace. Its pages are stored, and shown, when it ends. */
const BATCH_MS = 5 * SECOND;
/** Best-first chooses again this often, or after every page when they are further apart. */
const CHOICE_MS = SECOND / 4;

function collectorOf(crawlId: number): Collector {
  return { id: null, name: `crawl ${crawlId}` };
}

export function isOfCrawl(db: Queries, crawlId: number): Promise<SQL> {
  return isInLanes(db, eq(lanes.crawlId, crawlId));
}

/** Frees what a process that was killed still holds, without waiting for its leases to expire. */
export function takeBack(db: Queries, crawlId: number): Promise<void> {
  return transact(db, async (tx) => {
    const now = new Date();
    await makeDue(tx, and(await isOfCrawl(tx, crawlId), isRunning), now);
    await tx
      .update(hosts)
      .set({ leaseId: null, collectorName: null, freeAt: new Date(now.getTime() + SECOND) })
      .where(and(isNull(hosts.collectorId), eq(hosts.collectorName, collectorOf(crawlId).name)));
  });
}

export async function hasWaiting(db: Queries, crawlId: number): Promise<boolean> {
  const isOurs = and(await isOfCrawl(db, crawlId), isWaiting);
  const found = await db.select({ id: tasks.id }).from(tasks).where(isOurs).limit(1);
  return found.length > 0;
}

/** Whether the crawl has pages waiting, and all of them on hosts that are paused until `time`. */
export async function isShutOutUntil(db: Queries, crawlId: number, time: Date): Promise<boolean> {
  const isOpen = and(eq(tasks.laneId, lanes.id), inArray(tasks.state, ['waiting', 'running']));
  const needed = await db
    .select({ pausedUntil: hosts.pausedUntil })
    .from(lanes)
    .innerJoin(hosts, eq(hosts.host, lanes.host))
    .where(
      and(
        eq(lanes.crawlId, crawlId),
        exists(db.select({ id: tasks.id }).from(tasks).where(isOpen)),
      ),
    );
  return needed.length > 0 && needed.every(({ pausedUntil }) => pausedUntil && pausedUntil > time);
}

/** While any host has links on topic, the hosts that have none wait, and leave it the page limit. */
async function preferOnTopic(db: Queries, crawlId: number, now: Date): Promise<SQL | undefined> {
  const isOnTopic = and(isWaiting, lt(tasks.priority, OFF_TOPIC), lte(tasks.dueAt, now));
  const hasOnTopic = exists(
    db
      .select({ id: tasks.id })
      .from(tasks, { forceIndex: 'in_turn' })
      .where(and(eq(tasks.laneId, lanes.id), isOnTopic)),
  );
  const [any] = await db
    .select({ id: lanes.id })
    .from(lanes)
    .innerJoin(hosts, eq(hosts.host, lanes.host))
    .where(and(eq(lanes.crawlId, crawlId), isUnpausedFor(collectorOf(crawlId), now), hasOnTopic))
    .limit(1);
  return any && hasOnTopic;
}

export async function leaseForCrawl(
  db: Queries,
  { id, settings }: StoredCrawl,
  room: { maxHosts: number; maxTasks: number },
): Promise<Batch[]> {
  const now = new Date();
  const [spanMs, most] = settings.topic ? [CHOICE_MS, settings.concurrency] : [BATCH_MS, MAX_BATCH];
  const request = {
    ...room,
    collector: collectorOf(id),
    crawlId: id,
    where: settings.topic ? await preferOnTopic(db, id, now) : undefined,
    delayMs: settings.delayMs,
    batchSize: (delayMs: number) => Math.min(Math.ceil(spanMs / delayMs), most),
  };
  return lease(db, request, now);
}
