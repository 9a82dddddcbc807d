import { setTimeout as sleep } from 'node:timers/promises';
import { and, countDistinct, eq, isNotNull, isNull, lte, max, sum, type SQL } from 'drizzle-orm';
import { insertRows, isAmong } from '../db/bulk';
import { withLock } from '../db/lock';
import type { Database, Queries } from '../db/pool';
import { pendingWork, STAGE_NAMES, type StageName } from './tables';

const POLL_MS = 25;
const SHORT_BACKLOG = 4000;

export function isWaitingFor(stage: StageName): SQL | undefined {
  return and(eq(pendingWork.stage, stage), isNull(pendingWork.failure));
}

function runsOf(ids: Iterable<number>): { firstId: number; span: number }[] {
  const runs: { firstId: number; span: number }[] = [];
  for (const id of Float64Array.from(new Set(ids)).sort()) {
    const run = runs.at(-1);
    if (run && run.firstId + run.span === id) run.span++;
    else runs.push({ firstId: id, span: 1 });
  }
  return runs;
}

/** Call this in the transaction that makes the change, so that a kill cannot come between them. */
export async function markPending(
  tx: Queries,
  stages: readonly StageName[],
  subjectIds: Iterable<number>,
): Promise<void> {
  const runs = runsOf(subjectIds);
  const rows = stages.flatMap((stage) => runs.map((run) => ({ stage, ...run })));
  await insertRows(tx, pendingWork, rows);
}

export async function hasPending(
  db: Queries,
  stages: readonly StageName[] = STAGE_NAMES,
): Promise<boolean> {
  const rows = await db
    .select({ id: pendingWork.id })
    .from(pendingWork)
    .where(and(isAmong(pendingWork.stage, stages), isNull(pendingWork.failure)))
    .limit(1);
  return rows.length > 0;
}

/** The lock of the process that runs a stage. */
export function lockOf(stage: StageName): string {
  return `stage:${stage}`;
}

/** Whether work is waiting that no process is at, as after an upgrade or a killed import. */
export async function isNeglected(db: Database): Promise<boolean> {
  if (!(await hasPending(db))) return false;
  return (await withLock(db, lockOf('stories'), () => Promise.resolve(true))) ?? false;
}

export async function countWork(db: Queries, condition: SQL | undefined): Promise<number> {
  const [row] = await db
    .select({ count: sum(pendingWork.span).mapWith(Number) })
    .from(pendingWork)
    .where(condition);
  return row?.count ?? 0;
}

export async function countPending(db: Queries): Promise<{ pending: number; setAside: number }> {
  const [pending, [failed]] = await Promise.all([
    countWork(db, isNull(pendingWork.failure)),
    db
      .select({ count: countDistinct(pendingWork.firstId) })
      .from(pendingWork)
      .where(isNotNull(pendingWork.failure)),
  ]);
  return { pending, setAside: failed?.count ?? 0 };
}

/**
 * Waits until all that is stored now has been analysed, by this process or another. What arrives
 * meanwhile is not waited for, so this ends on a busy server too.
 */
export async function untilAnalysed(
  db: Queries,
  onProgress?: (stage: StageName, remaining: number) => void,
): Promise<void> {
  // A stage hands work only to later ones, so each one's share is known once those before are done.
  for (const stage of STAGE_NAMES) {
    const isWaiting = isWaitingFor(stage);
    const [last] = await db
      .select({ id: max(pendingWork.id) })
      .from(pendingWork)
      .where(isWaiting);
    const isOurs = and(isWaiting, lte(pendingWork.id, last?.id ?? 0));
    for (;;) {
      const remaining = await countWork(db, isOurs);
      onProgress?.(stage, remaining);
      if (remaining === 0) break;
      // Counting a long queue is work too, so a long one is counted less often.
      await sleep(Math.min(POLL_MS + remaining / 100, 1000));
    }
  }
}

/**
 * For a command that stores faster than stories are assigned. Running far ahead would only take the
 * processor from them, and push their rows out of the database's memory.
 */
export async function untilBacklogIsShort(db: Queries): Promise<void> {
  while ((await countWork(db, isWaitingFor('stories'))) > SHORT_BACKLOG) {
    await sleep(4 * POLL_MS);
  }
}
