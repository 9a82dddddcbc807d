import { search } from '@newsvane/shared/api/search';
import type { Database } from '../db/pool';
import type { Rehearsal } from '../warm-up';
import { searchArticles } from './search';
import { searchSegments } from './tables';
import { trendOfQuery } from './trend';

/** A character, a word, two words and a phrase: each takes another path through the index. */
const QUERIES = ['新', '记者', '今年 发展', '经济发展'];

/** They read the catalogues and run the code once, which would cost the first search half a second. */
export async function rehearsals(db: Database): Promise<Rehearsal[]> {
  if ((await db.$count(searchSegments)) === 0) return [];
  return [
    ...QUERIES.map((q) => () => searchArticles(db, search.query.parse({ q }))),
    () => trendOfQuery(db, { q: '经济' }),
  ];
}
