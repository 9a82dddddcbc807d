import { listStories } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { max } from 'drizzle-orm';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { overviewOf } from './overview';
import { preloadBlocks } from './preloading';
import { rankStories } from './ranking';
import { trackBlocks } from './tables';

/** In days before the latest reading. The last days of an old archive have little in them. */
const PERIODS = [
  { from: 30, to: 0 },
  { from: 4, to: 3 },
];

/** Loads the latest blocks. Views of them then run nearly all the code of every other view. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  const [latest] = await db.select({ time: max(trackBlocks.endsAt) }).from(trackBlocks);
  if (!latest?.time) return [];
  await preloadBlocks(db);
  const end = Math.min(latest.time, Date.now());
  return PERIODS.flatMap(({ from, to }) => {
    const scope = { from: new Date(end - from * DAY), to: new Date(end - to * DAY) };
    const ranking = { ...listStories.query.parse({}), ...scope };
    return [() => rankStories(db, ranking), () => overviewOf(db, scope)];
  });
}
