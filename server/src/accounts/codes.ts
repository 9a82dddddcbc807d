import { DAY, MINUTE } from '@newsvane/shared/values/time';
import { and, eq, gt, lt } from 'drizzle-orm';
import { digestOf } from '../db/digest';
import type { Queries } from '../db/pool';
import { newSecret } from './secrets';
import { oneTimeCodes } from './tables';

type Purpose = typeof oneTimeCodes.$inferSelect.purpose;

const LIFETIMES: Record<Purpose, number> = {
  setup: DAY,
  'sign-in': DAY,
  password: 7 * DAY,
  pairing: 30 * MINUTE,
};

export async function issueCode(
  db: Queries,
  purpose: Purpose,
  userId: number | null,
): Promise<{ code: string; expiresAt: Date }> {
  const code = newSecret();
  const expiresAt = new Date(Date.now() + LIFETIMES[purpose]);
  await db.delete(oneTimeCodes).where(lt(oneTimeCodes.expiresAt, new Date()));
  await db.insert(oneTimeCodes).values({ codeDigest: digestOf(code), purpose, userId, expiresAt });
  return { code, expiresAt };
}

/** Uses a code up. Of two requests with the same one, only the one whose delete succeeds gets it. */
export async function redeemCode(
  db: Queries,
  purpose: Purpose,
  code: string,
): Promise<{ userId: number | null } | undefined> {
  const isThisCode = and(
    eq(oneTimeCodes.codeDigest, digestOf(code)),
    eq(oneTimeCodes.purpose, purpose),
    gt(oneTimeCodes.expiresAt, new Date()),
  );
  const [issued] = await db.select().from(oneTimeCodes).where(isThisCode);
  const [{ affectedRows }] = await db.delete(oneTimeCodes).where(isThisCode);
  return affectedRows === 1 ? issued : undefined;
}

export async function withdrawCodes(db: Queries, purpose: Purpose, userId?: number): Promise<void> {
  const isTheirs = userId === undefined ? undefined : eq(oneTimeCodes.userId, userId);
  await db.delete(oneTimeCodes).where(and(eq(oneTimeCodes.purpose, purpose), isTheirs));
}
