import { and, isNotNull, isNull } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { ARTICLE_STAGES } from '../work/tables';
import { articleAliases, articleRevisions, articles, articleTexts, readings } from './tables';

/** Deletes articles and their readings. Each stage then drops what it derived from them. */
export async function deleteArticles(tx: Queries, ids: readonly number[]): Promise<void> {
  await tx.delete(articles).where(isAmong(articles.id, ids));
  for (const table of [articleAliases, articleTexts, articleRevisions, readings]) {
    await tx.delete(table).where(isAmong(table.articleId, ids));
  }
  await markPending(tx, ARTICLE_STAGES, ids);
}

/** Notes that the publisher removed these articles. Our copies stay readable. */
export async function markTakenDown(tx: Queries, ids: readonly number[]): Promise<void> {
  await tx
    .update(articles)
    .set({ takenDownAt: new Date() })
    .where(and(isAmong(articles.id, ids), isNull(articles.takenDownAt)));
}

/** Notes that these articles can be read at their addresses, in case they had been taken down. */
export async function markRestored(tx: Queries, ids: readonly number[]): Promise<void> {
  await tx
    .update(articles)
    .set({ takenDownAt: null })
    .where(and(isAmong(articles.id, ids), isNotNull(articles.takenDownAt)));
}
