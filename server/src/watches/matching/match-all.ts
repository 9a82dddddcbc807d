import type { Query } from '@newsvane/shared/query/query';
import { buildSegment } from '../../search/index/build';
import { matchQuery } from '../../search/index/match';
import { openBuilt } from '../../search/index/open';
import type { IndexedArticle } from '../../search/index/segment';
import type { Sieve } from './sieve';

/** Each query's matches. What passes the sieve is decided by search's own index and matcher. */
export function matchAll<Entry extends { query: Query }>(
  sieve: Sieve<Entry>,
  articles: readonly IndexedArticle[],
): { entry: Entry; articleId: number }[] {
  const entries = new Set<Entry>();
  const candidates = articles.filter(({ title, body }) => {
    const found = sieve.candidatesFor(`${title}\n${body}`);
    for (const entry of found) entries.add(entry);
    return found.size > 0;
  });
  if (candidates.length === 0) return [];
  const segments = [openBuilt(buildSegment(candidates))];
  return [...entries].flatMap((entry) =>
    matchQuery(entry.query, segments).map(({ id }) => ({ entry, articleId: id })),
  );
}
