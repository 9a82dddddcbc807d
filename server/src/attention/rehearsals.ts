import { listStories } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { max } from 'drizzle-orm';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { overviewOf } from './overview';
import { Preloader } from './preloading';
import { rankStories } from './ranking';
import { trackBlocks } from './tables';

const DAYS = [1, 7];

/** Loads the latest blocks. Views of them then run nearly all the code of every other view. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  const [latest] = await db.select({ time: max(trackBlocks.endsAt) }).from(trackBlocks);
  if (!latest?.time) return [];
  await new Preloader(db).catchUp();
  // Rehearsing the quiet end of an old archive would run little code.
  const to = Math.min(latest.time, Date.now()) - 2 * DAY;
  return DAYS.flatMap((days) => {
    const scope = { from: new Date(to - days * DAY), to: new Date(to) };
    const ranking = { ...listStories.query.parse({}), ...scope };
    return [() => rankStories(db, ranking), () => overviewOf(db, scope)];
  });
}
