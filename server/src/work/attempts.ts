import { eq } from 'drizzle-orm';
import { insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { stageAttempts, type StageName } from './tables';

export type Attempt = Omit<typeof stageAttempts.$inferSelect, 'stage'>;

export async function unfinishedAttempt(
  db: Queries,
  stage: StageName,
): Promise<Attempt | undefined> {
  const [attempt] = await db
    .select({ subjectId: stageAttempts.subjectId, number: stageAttempts.number })
    .from(stageAttempts)
    .where(eq(stageAttempts.stage, stage));
  return attempt;
}

export async function noteAttempt(db: Queries, stage: StageName, next: Attempt): Promise<void> {
  await insertRows(db, stageAttempts, [{ stage, ...next }], ['subjectId', 'number']);
}

export async function forgetAttempt(db: Queries, stage: StageName): Promise<void> {
  await db.delete(stageAttempts).where(eq(stageAttempts.stage, stage));
}
