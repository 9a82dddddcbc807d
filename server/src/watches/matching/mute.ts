import { and, eq, gte, isNull } from 'drizzle-orm';
import { articles } from '../../articles/tables';
import { LIVE_FOR } from '../../attention/stage';
import { insertRows, isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { storyArticles } from '../../stories/tables';
import { mutedArticles } from '../tables';

/** Keeps the new ones among these articles from alerting. Call it in the transaction that stores them. */
export async function muteArticles(tx: Queries, ids: readonly number[]): Promise<void> {
  const mutedAt = new Date();
  const isRecent = gte(articles.newsTime, new Date(mutedAt.getTime() - LIVE_FOR));
  const fresh = await tx
    .select({ articleId: articles.id })
    .from(articles)
    .leftJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .where(and(isAmong(articles.id, ids), isRecent, isNull(storyArticles.storyId)));
  const rows = fresh.map(({ articleId }) => ({ articleId, mutedAt }));
  await insertRows(tx, mutedArticles, rows, {});
}
