import { and, eq, exists, gte, isNull, or } from 'drizzle-orm';
import { articles, readings } from '../../articles/tables';
import { LIVE_FOR } from '../../attention/stage';
import { insertRows, isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { storyArticles } from '../../stories/tables';
import { mutedArticles } from '../tables';

/** Keeps the new ones among these articles from alerting. Call it in the transaction that stores them. */
export async function muteArticles(tx: Queries, ids: readonly number[]): Promise<void> {
  const mutedAt = new Date();
  const since = new Date(mutedAt.getTime() - LIVE_FOR);
  // An old article with a recent reading is live too, and could cross a threshold.
  const recentReadings = tx
    .select({ articleId: readings.articleId })
    .from(readings)
    .where(and(eq(readings.articleId, articles.id), gte(readings.observedAt, since)));
  const isRecent = or(gte(articles.newsTime, since), exists(recentReadings));
  const fresh = await tx
    .select({ articleId: articles.id })
    .from(articles)
    .leftJoin(storyArticles, eq(storyArticles.articleId, articles.id))
    .where(and(isAmong(articles.id, ids), isRecent, isNull(storyArticles.storyId)));
  const rows = fresh.map(({ articleId }) => ({ articleId, mutedAt }));
  await insertRows(tx, mutedArticles, rows, {});
}
