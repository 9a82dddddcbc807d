import { eq, getTableColumns, type SQL } from 'drizzle-orm';
import { articles } from '../../articles/tables';
import type { Queries } from '../../db/pool';
import { storyArticles } from '../../stories/tables';
import { loadRisks } from '../risks';
import { watchMatches, type StoredWatch, type WatchMatch } from '../tables';
import type { Finding } from './wording';

export type PlacedMatch = WatchMatch & { storyId: number };

/** Matches with the stories that their articles are in now. */
export function loadMatches(db: Queries, which: SQL | undefined): Promise<PlacedMatch[]> {
  return db
    .select({ ...getTableColumns(watchMatches), storyId: storyArticles.storyId })
    .from(watchMatches)
    .innerJoin(storyArticles, eq(storyArticles.articleId, watchMatches.articleId))
    .where(which);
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
