import type { ArchiveFilter } from '@newsvane/shared/api/crawls';
import { and, eq, gt, inArray, type SQL } from 'drizzle-orm';
import { digestOf } from '../../db/digest';
import { isInPeriod } from '../../db/period';
import type { Queries } from '../../db/pool';
import { crawledPages } from '../crawls/tables';
import { archivedPages, type StoredPage } from './tables';

export function matching(db: Queries, filter: ArchiveFilter): SQL | undefined {
  const { crawlId, articleId, url } = filter;
  // A page that had not changed is an earlier crawl's copy, so the crawl's own index is asked.
  const ofCrawl = (id: number): SQL =>
    inArray(
      archivedPages.id,
      db
        .select({ id: crawledPages.archiveId })
        .from(crawledPages)
        .where(eq(crawledPages.crawlId, id)),
    );
  return and(
    crawlId ? ofCrawl(crawlId) : undefined,
    articleId ? eq(archivedPages.articleId, articleId) : undefined,
    url ? eq(archivedPages.urlDigest, digestOf(new URL(url).href)) : undefined,
    isInPeriod(archivedPages.fetchedAt, filter),
  );
}

/** The next pages, oldest first. The ids are chosen first, so that no body has to be sorted. */
export async function readAfter(
  db: Queries,
  which: SQL | undefined,
  after: number,
  limit: number,
): Promise<StoredPage[]> {
  const rows = await db
    .select({ id: archivedPages.id })
    .from(archivedPages)
    .where(and(which, gt(archivedPages.id, after)))
    .orderBy(archivedPages.id)
    .limit(limit);
  const ids = rows.map(({ id }) => id);
  return db
    .select()
    .from(archivedPages)
    .where(inArray(archivedPages.id, ids))
    .orderBy(archivedPages.id);
}
