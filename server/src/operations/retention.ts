import { DAY } from '@newsvane/shared/values/time';
import { and, eq, gte, lt, notExists, type SQL } from 'drizzle-orm';
import { deleteArticles } from '../articles/remove';
import { articles, readings } from '../articles/tables';
import type { Context } from '../context';
import { withLock } from '../db/lock';
import { transact, type Queries } from '../db/pool';
import { readPreferences } from '../preferences/preferences';

const ARTICLES_AT_A_TIME = 500;

/** An old topic that is still on a hot list has recent readings, and stays. */
function isExpired(db: Queries, days: number): SQL | undefined {
  const limit = new Date(Date.now() - days * DAY);
  const recentReadings = db
    .select({ id: readings.articleId })
    .from(readings)
    .where(and(eq(readings.articleId, articles.id), gte(readings.observedAt, limit)));
  return and(lt(articles.newsTime, limit), notExists(recentReadings));
}

export function countExpired(db: Queries, days: number): Promise<number> {
  return db.$count(articles, isExpired(db, days));
}

/** Reads the setting each time, so that an admin who takes it back stops the deleting. */
async function deleteSomeExpired(tx: Queries): Promise<number> {
  const { keepArticlesDays } = await readPreferences(tx);
  if (keepArticlesDays === null) return 0;
  const expired = await tx
    .select({ id: articles.id })
    .from(articles)
    .where(isExpired(tx, keepArticlesDays))
    .limit(ARTICLES_AT_A_TIME);
  const ids = expired.map(({ id }) => id);
  if (ids.length > 0) await deleteArticles(tx, ids);
  return ids.length;
}

export async function applyRetention({ db, log }: Context, signal?: AbortSignal): Promise<void> {
  await withLock(db, 'retention', async () => {
    while (!signal?.aborted) {
      const deleted = await transact(db, deleteSomeExpired);
      if (deleted > 0) log.info({ articles: deleted }, 'Expired articles were deleted');
      if (deleted < ARTICLES_AT_A_TIME) return;
    }
  });
}
