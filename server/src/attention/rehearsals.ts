import { DAY } from '@newsvane/shared/values/time';
import { max } from 'drizzle-orm';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { overviewOf } from './overview';
import { trackBlocks } from './tables';

const DAYS = [1, 7, 30];

/** Overviews of the latest news. They load its blocks, and run nearly all the code of every view. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  const [latest] = await db.select({ time: max(trackBlocks.endsAt) }).from(trackBlocks);
  if (!latest?.time) return [];
  const to = Math.min(latest.time, Date.now());
  return DAYS.map(
    (days) => () => overviewOf(db, { from: new Date(to - days * DAY), to: new Date(to) }),
  );
}
