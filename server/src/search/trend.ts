import type { ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { getQueryTrend } from '@newsvane/shared/api/search';
import { trendOfArticles, type SummedTrend } from '../attention/trends';
import type { Database } from '../db/pool';
import { interpret } from './interpret';

export async function trendOfQuery(
  db: Database,
  { q, ...scope }: ValidRequestOf<typeof getQueryTrend>['query'],
): Promise<SummedTrend> {
  const { matches } = await interpret(db, q);
  // An article from before the period may still grow within it.
  matches.narrowTo({ ...scope, from: undefined });
  return trendOfArticles(db, matches.ids.subarray(0, matches.length), scope);
}
