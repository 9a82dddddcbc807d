import { search } from '@newsvane/shared/api/search';
import type { Context } from '../context';
import { rootCause } from '../db/errors';
import { searchArticles } from './search';
import { searchSegments } from './tables';

/** A character, a word, two words and a phrase: each takes another path through the index. */
const QUERIES = ['新', '记者', '今年 发展', '经济发展'];

/** Reads the catalogues and runs the code once, which would cost the first search half a second. */
export async function warmUp({ db, log }: Context, signal: AbortSignal): Promise<void> {
  try {
    if ((await db.$count(searchSegments)) === 0) return;
    for (const q of QUERIES) {
      if (!signal.aborted) await searchArticles(db, search.query.parse({ q }));
    }
  } catch (error) {
    log.warn({ err: rootCause(error) }, 'Search could not warm up');
  }
}
