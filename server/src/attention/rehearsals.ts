import { listStories } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { lte, max } from 'drizzle-orm';
import { articles } from '../articles/tables';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { overviewOf } from './overview';
import { preloadBlocks } from './preloading';
import { rankStories } from './ranking';

/** In days. */
const PERIODS = [1, 30];

/** Loads the latest blocks. Views of them then run nearly all the code of every other view. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  await preloadBlocks(db);
  // Not the latest reading: the last days of an old archive have little else, and run little code.
  const [latest] = await db
    .select({ time: max(articles.newsTime) })
    .from(articles)
    .where(lte(articles.newsTime, new Date()));
  if (!latest?.time) return [];
  const end = latest.time.getTime() + 1;
  return PERIODS.flatMap((days) => {
    const scope = { from: new Date(end - days * DAY), to: new Date(end) };
    const ranking = { ...listStories.query.parse({}), ...scope };
    return [() => rankStories(db, ranking), () => overviewOf(db, scope)];
  });
}
