import { and, eq, getTableColumns, isNull, or, type SQL } from 'drizzle-orm';
import { articles } from '../../articles/tables';
import type { Queries } from '../../db/pool';
import { storyArticles, storyRedirects } from '../../stories/tables';
import { loadRisks } from '../risks';
import { watches, watchMatches, type StoredWatch, type WatchMatch } from '../tables';
import type { Finding } from './wording';

export type PlacedMatch = WatchMatch & { storyId: number };

/** Matches with the stories that their articles are in now. */
export function loadMatches(db: Queries, which: SQL | undefined): Promise<PlacedMatch[]> {
  // An article that has left a followed story must not draw the watch into another.
  const isStillWatched = or(
    isNull(watches.storyId),
    eq(storyArticles.storyId, watches.storyId),
    eq(storyArticles.storyId, storyRedirects.storyId),
  );
  return db
    .select({ ...getTableColumns(watchMatches), storyId: storyArticles.storyId })
    .from(watchMatches)
    .innerJoin(storyArticles, eq(storyArticles.articleId, watchMatches.articleId))
    .innerJoin(watches, eq(watches.id, watchMatches.watchId))
    .leftJoin(storyRedirects, eq(storyRedirects.formerId, watches.storyId))
    .where(and(which, isStillWatched));
}

/** The article that speaks for some: the first to arrive that is flagged, or else the first. */
export async function findLead(
  db: Queries,
  watch: StoredWatch,
  articleIds: readonly number[],
): Promise<Pick<Finding, 'lead' | 'risks'> | undefined> {
  const risks = await loadRisks(db, watch, articleIds);
  const inOrder = articleIds.toSorted((a, b) => a - b);
  const [id = 0] = [...inOrder.filter((each) => risks.has(each)), ...inOrder];
  const [lead] = await db
    .select({ title: articles.title, url: articles.url })
    .from(articles)
    .where(eq(articles.id, id));
  return lead && { lead, risks: risks.get(id) ?? [] };
}
