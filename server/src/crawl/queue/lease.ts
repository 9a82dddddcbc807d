import { randomInt } from 'node:crypto';
import { findSite, siteOfHost } from '@newsvane/shared/sites/registry';
import { MINUTE, SECOND } from '@newsvane/shared/values/time';
import { and, eq, isNull, lt, lte, min, ne, or, type SQL } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import { transact, type Queries } from '../../db/pool';
import { isRunning, isWaiting, makeDue } from './enqueue';
import { hosts, lanes, tasks, type Host, type Lane, type QueuedTask } from './tables';

export const DEFAULT_DELAY_MS = SECOND;
/** The batch, and the upload of its results. */
export const LEASE_MS = 45 * SECOND;
/** Long enough for a browser's next alarm. */
const WANTED_MS = MINUTE + 5 * SECOND;
const MAX_LANES = 500;

const KINDS_IN_TURN = ['search', 'list', 'article', 'counter'];

export interface Collector {
  /** A browser's credential; null for the server. */
  id: number | null;
  name: string;
}

export interface LeaseRequest {
  collector: Collector;
  /** Null for the tasks of sources. */
  crawlId: number | null;
  /** Narrows the lanes that this collector may take from. */
  where?: SQL;
  /** The latest due time that it may take in a lane, if that is not now. */
  dueBy?: (lane: Lane) => Date;
  delayMs: number;
  maxHosts: number;
  maxTasks?: number;
  batchSize: (delayMs: number) => number;
}

/** A host that one collector has to itself, and the tasks to run on it. */
export interface Batch {
  leaseId: number;
  host: string;
  delayMs: number;
  strikes: number;
  tasks: QueuedTask[];
}

/** The time between two requests: no less than the host's robots.txt or its adapter asks for. */
export function delayOf(host: Pick<Host, 'host' | 'crawlDelayMs'>, wantedMs: number): number {
  return Math.max(wantedMs, host.crawlDelayMs, siteOfHost(host.host)?.delayMs ?? 0);
}

export function isUnpausedFor(collector: Collector, now: Date): SQL | undefined {
  return or(
    isNull(hosts.pausedUntil),
    lte(hosts.pausedUntil, now),
    collector.id === null ? undefined : eq(hosts.pausesBrowsers, false),
  );
}

async function reclaimExpired(db: Queries, now: Date): Promise<boolean> {
  const isExpired = and(isRunning, lt(tasks.changedAt, new Date(now.getTime() - LEASE_MS)));
  const [expired] = await db.select({ id: tasks.id }).from(tasks).where(isExpired).limit(1);
  if (expired) await transact(db, (tx) => makeDue(tx, isExpired, now));
  return expired !== undefined;
}

/** The lanes with work for this collector, on hosts that look free: lists first, then the oldest. */
async function findDueLanes(db: Queries, request: LeaseRequest, now: Date): Promise<Lane[]> {
  const { crawlId, collector, dueBy } = request;
  const isFree = lte(hosts.freeAt, now);
  const isCrawlsTurn = and(isFree, or(isNull(hosts.wantedUntil), lte(hosts.wantedUntil, now)));
  const rows = await db
    .select({ lane: lanes, freeAt: hosts.freeAt, wantedUntil: hosts.wantedUntil })
    .from(lanes)
    .innerJoin(hosts, eq(hosts.host, lanes.host))
    .where(
      and(
        crawlId === null ? isNull(lanes.crawlId) : and(eq(lanes.crawlId, crawlId), isCrawlsTurn),
        lte(lanes.dueAt, now),
        isUnpausedFor(collector, now),
        or(ne(lanes.kind, 'search'), isNull(hosts.searchesAt), lte(hosts.searchesAt, now)),
        request.where,
      ),
    )
    .orderBy(lanes.dueAt)
    .limit(MAX_LANES);
  const due = rows.filter(({ lane }) => lane.dueAt && lane.dueAt <= (dueBy?.(lane) ?? now));

  const busyHosts = due
    .filter(({ freeAt, wantedUntil }) => freeAt > now && !(wantedUntil && wantedUntil > now))
    .map(({ lane }) => lane.host);
  if (busyHosts.length > 0) {
    const wantedUntil = new Date(now.getTime() + WANTED_MS);
    await db.update(hosts).set({ wantedUntil }).where(isAmong(hosts.host, busyHosts));
  }
  return due
    .filter(({ freeAt }) => freeAt <= now)
    .map(({ lane }) => lane)
    .sort((a, b) => KINDS_IN_TURN.indexOf(a.kind) - KINDS_IN_TURN.indexOf(b.kind));
}

function isWaitingIn(lane: Lane): SQL | undefined {
  // Naming the one priority that the lane has lets the index find due times without a scan.
  const hasOnePriority = lane.crawlId === null ? eq(tasks.priority, 0) : undefined;
  return and(eq(tasks.laneId, lane.id), isWaiting, hasOnePriority);
}

async function lockDueTasks(
  tx: Queries,
  lane: Lane,
  dueBy: Date,
  limit: number,
): Promise<QueuedTask[]> {
  const rows = await tx
    .select()
    .from(tasks, { forceIndex: 'in_turn' })
    .where(and(isWaitingIn(lane), lte(tasks.dueAt, dueBy)))
    .orderBy(tasks.priority, tasks.dueAt, tasks.id)
    .limit(limit)
    .for('update', { skipLocked: true });
  return rows.map((row) => ({ ...lane, ...row }));
}

/** A lane that is locked is being added to, and stays due. */
async function correctDueTimes(tx: Queries, drained: Lane[]): Promise<void> {
  for (const lane of drained) {
    const isThisLane = eq(lanes.id, lane.id);
    const [locked] = await tx
      .select({ id: lanes.id })
      .from(lanes)
      .where(isThisLane)
      .for('update', { skipLocked: true });
    if (!locked) continue;
    const [next] = await tx
      .select({ dueAt: min(tasks.dueAt) })
      .from(tasks, { forceIndex: 'in_turn' })
      .where(isWaitingIn(lane));
    await tx
      .update(lanes)
      .set({ dueAt: next?.dueAt ?? null })
      .where(isThisLane);
  }
}

function lockFreeHosts(tx: Queries, names: string[], now: Date): Promise<Host[]> {
  return tx
    .select()
    .from(hosts)
    .where(and(isAmong(hosts.host, names), lte(hosts.freeAt, now)))
    .for('update', { skipLocked: true });
}

function isSearch({ kind }: Pick<Lane, 'kind'>): boolean {
  return kind === 'search';
}

async function reserve(tx: Queries, batches: Batch[], by: Collector, now: Date): Promise<void> {
  const leaseId = batches[0]?.leaseId;
  if (leaseId === undefined) return;
  const taskIds = batches.flatMap((batch) => batch.tasks.map((task) => task.id));
  const names = batches.map((batch) => batch.host);
  await tx
    .update(tasks)
    .set({ state: 'running', leaseId, changedAt: now })
    .where(isAmong(tasks.id, taskIds));
  await tx
    .update(hosts)
    .set({
      leaseId,
      collectorId: by.id,
      collectorName: by.name,
      freeAt: new Date(now.getTime() + LEASE_MS),
      wantedUntil: null,
    })
    .where(isAmong(hosts.host, names));
  for (const { host, site } of batches.flatMap((batch) => batch.tasks).filter(isSearch)) {
    const searchesAt = new Date(now.getTime() + (findSite(site)?.search?.delayMs ?? 0));
    await tx.update(hosts).set({ searchesAt }).where(eq(hosts.host, host));
  }
}

/** Reserves hosts that have due tasks. Any number of collectors and processes may call it at once. */
export async function lease(db: Queries, request: LeaseRequest, now: Date): Promise<Batch[]> {
  const [hasReclaimed, found] = await Promise.all([
    reclaimExpired(db, now),
    findDueLanes(db, request, now),
  ]);
  const dueLanes = hasReclaimed ? await findDueLanes(db, request, now) : found;
  const names = [...new Set(dueLanes.map((lane) => lane.host))].slice(0, request.maxHosts);
  if (names.length === 0) return [];

  return transact(db, async (tx) => {
    const leaseId = randomInt(1, 2 ** 48);
    const batches: Batch[] = [];
    const drained: Lane[] = [];
    let allowance = request.maxTasks ?? Infinity;

    for (const { host, crawlDelayMs, strikes, searchesAt } of await lockFreeHosts(tx, names, now)) {
      const itsLanes = dueLanes.filter((lane) => lane.host === host);
      const delayMs = delayOf({ host, crawlDelayMs }, request.delayMs);
      const size = Math.min(request.batchSize(delayMs), allowance);
      const taken: QueuedTask[] = [];
      for (const lane of itsLanes) {
        if (taken.length >= size) break;
        const dueBy = request.dueBy?.(lane) ?? now;
        const maySearch = !(searchesAt && searchesAt > now) && !taken.some(isSearch);
        const room = isSearch(lane) ? Number(maySearch) : size - taken.length;
        const due = await lockDueTasks(tx, lane, dueBy, room);
        taken.push(...due);
        if (due.length < room) drained.push(lane);
      }
      allowance -= taken.length;
      if (taken.length > 0) batches.push({ leaseId, host, delayMs, strikes, tasks: taken });
    }

    await reserve(tx, batches, request.collector, now);
    await correctDueTimes(tx, drained);
    return batches;
  });
}
