import { eq } from 'drizzle-orm';
import { articles, articleTexts } from '../articles/tables';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import type { IndexedArticle } from './index/segment';

/** Articles as they are now. Those that were deleted are left out. */
export async function loadTexts(db: Queries, ids: readonly number[]): Promise<IndexedArticle[]> {
  if (ids.length === 0) return [];
  const { id, newsTime, site, source, title } = articles;
  const rows = await db
    .select({ id, newsTime, site, source, title, body: articleTexts.body })
    .from(articles)
    .leftJoin(articleTexts, eq(articleTexts.articleId, id))
    .where(isAmong(id, ids));
  return rows.map(({ newsTime: time, ...row }) => ({
    ...row,
    time: time.getTime(),
    source: row.source ?? '',
    body: row.body ?? '',
  }));
}
