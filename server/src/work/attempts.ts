import { eq } from 'drizzle-orm';
import * as z from 'zod';
import { incoming, insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { preferenceValues } from '../preferences/tables';
import type { StageName } from './tables';

// A process that dies cannot say why, so it notes beforehand what it is about to try. The note is
// one named value for each stage, kept beside the preferences, which ignore it.

const attempt = z.object({ workId: z.int(), number: z.int() });
export type Attempt = z.infer<typeof attempt>;

const nameOf = (stage: StageName): string => `attempt:${stage}`;

export async function unfinishedAttempt(
  db: Queries,
  stage: StageName,
): Promise<Attempt | undefined> {
  const [row] = await db
    .select()
    .from(preferenceValues)
    .where(eq(preferenceValues.name, nameOf(stage)));
  return row && attempt.parse(JSON.parse(row.value));
}

export async function noteAttempt(db: Queries, stage: StageName, next: Attempt): Promise<void> {
  const value = JSON.stringify(next);
  await insertRows(db, preferenceValues, [{ name: nameOf(stage), value }], {
    value: incoming(preferenceValues.value),
  });
}

export async function forgetAttempt(db: Queries, stage: StageName): Promise<void> {
  await db.delete(preferenceValues).where(eq(preferenceValues.name, nameOf(stage)));
}
