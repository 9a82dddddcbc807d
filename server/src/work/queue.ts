import { desc, eq } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { isWaitingFor } from './pending';
import { pendingWork, type StageName } from './tables';

/** One subject out of a row of the queue. */
export interface Work {
  rowId: number;
  subjectId: number;
  /** How many subjects follow it in that row. */
  following: number;
}

const ROW = { id: pendingWork.id, firstId: pendingWork.firstId, span: pendingWork.span };

/** The head of a stage's queue. */
export async function nextWork(db: Queries, stage: StageName, most: number): Promise<Work[]> {
  const rows = await db
    .select(ROW)
    .from(pendingWork)
    .where(isWaitingFor(stage))
    .orderBy(pendingWork.id)
    .limit(most);
  const batch: Work[] = [];
  for (const { id, firstId, span } of rows) {
    for (let step = 0; step < span && batch.length < most; step++) {
      batch.push({ rowId: id, subjectId: firstId + step, following: span - step - 1 });
    }
  }
  return batch;
}

/** The subjects at the other end of the queue, latest first. */
export async function latestSubjects(
  db: Queries,
  stage: StageName,
  most: number,
): Promise<number[]> {
  const rows = await db
    .select(ROW)
    .from(pendingWork)
    .where(isWaitingFor(stage))
    .orderBy(desc(pendingWork.id))
    .limit(most);
  const ids: number[] = [];
  for (const { firstId, span } of rows) {
    for (let step = span - 1; step >= 0 && ids.length < most; step--) ids.push(firstId + step);
  }
  return ids;
}

/** Takes work out of the queue. All that `nextWork` gave before it must be out already. */
export async function finishWork(tx: Queries, batch: readonly Work[]): Promise<void> {
  const emptied = batch.filter(({ following }) => following === 0).map(({ rowId }) => rowId);
  await tx.delete(pendingWork).where(isAmong(pendingWork.id, emptied));
  const last = batch.at(-1);
  if (!last?.following) return;
  await tx
    .update(pendingWork)
    .set({ firstId: last.subjectId + 1, span: last.following })
    .where(eq(pendingWork.id, last.rowId));
}

/** Moves the head of the queue to a row of its own, where it stays until it is retried. */
export function setAside(
  db: Queries,
  stage: StageName,
  work: Work,
  failure: string,
): Promise<void> {
  return db.transaction(async (tx) => {
    await finishWork(tx, [work]);
    await tx.insert(pendingWork).values({ stage, firstId: work.subjectId, failure });
  });
}
