import { listStories } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { max } from 'drizzle-orm';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { overviewOf } from './overview';
import { preloadBlocks } from './preloading';
import { rankStories } from './ranking';
import { trackBlocks } from './tables';

/** In days. */
const PERIODS = [1, 30];

/** Loads the latest blocks. Views of them then run nearly all the code of every other view. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  // Not the latest reading: the last days of an old archive have little else, and run little code.
  const [latest] = await db.select({ time: max(trackBlocks.beginsAt) }).from(trackBlocks);
  if (!latest?.time) return [];
  await preloadBlocks(db);
  const end = Math.min(latest.time, Date.now());
  return PERIODS.flatMap((days) => {
    const scope = { from: new Date(end - days * DAY), to: new Date(end) };
    const ranking = { ...listStories.query.parse({}), ...scope };
    return [() => rankStories(db, ranking), () => overviewOf(db, scope)];
  });
}
