import type { Query } from '@newsvane/shared/query/query';
import { hasMatch } from '../../search/index/match';
import { openUnindexed } from '../../search/index/open';
import type { IndexedArticle } from '../../search/index/segment';
import type { Sieve } from '../../search/sieve';

/** Each query's matches. What passes the sieve is decided by search's own matcher. */
export function matchAll<Entry extends { query: Query }>(
  sieve: Sieve<Entry>,
  articles: readonly IndexedArticle[],
): { entry: Entry; articleId: number }[] {
  return articles.flatMap((article) => {
    const candidates = [...sieve.candidatesFor(article.title, article.body)];
    if (candidates.length === 0) return [];
    const segment = openUnindexed([article]);
    return candidates
      .filter(({ query }) => hasMatch(query, segment))
      .map((entry) => ({ entry, articleId: article.id }));
  });
}
