import type { CrawledPage, PageOutcome } from '@newsvane/shared/api/crawls';
import { CSV_START, toCsvLine } from '@newsvane/shared/values/spreadsheet';
import { and, eq, gt } from 'drizzle-orm';
import type { Queries } from '../../db/pool';
import { storedFailure } from '../queue/stored-failure';
import { crawledPages, type StoredCrawledPage } from './tables';

const ROWS_AT_A_TIME = 2000;

function describePage(page: StoredCrawledPage): CrawledPage {
  const { url, depth, outcome, title, relevance, articleId, archiveId } = page;
  const fetchedAt = page.fetchedAt.toISOString();
  const failure = storedFailure(page);
  return { url, depth, outcome, title, relevance, failure, fetchedAt, articleId, archiveId };
}

export async function listPages(
  db: Queries,
  crawlId: number,
  { outcome, limit, offset }: { outcome?: PageOutcome; limit: number; offset: number },
): Promise<{ total: number; pages: CrawledPage[] }> {
  const which = and(
    eq(crawledPages.crawlId, crawlId),
    outcome && eq(crawledPages.outcome, outcome),
  );
  const [total, pages] = await Promise.all([
    db.$count(crawledPages, which),
    db
      .select()
      .from(crawledPages)
      .where(which)
      .orderBy(crawledPages.id)
      .limit(limit)
      .offset(offset),
  ]);
  return { total, pages: pages.map(describePage) };
}

const INDEX_COLUMNS: Record<string, (page: StoredCrawledPage) => string | number | null> = {
  url: (page) => page.url,
  title: (page) => page.title,
  outcome: (page) => page.outcome,
  depth: (page) => page.depth,
  relevance: ({ relevance }) => relevance && Number(relevance.toFixed(3)),
  fetchedAt: (page) => page.fetchedAt.toISOString(),
  cause: (page) => page.failureCause,
  message: (page) => page.failureMessage,
};

export async function* indexAsCsv(db: Queries, crawlId: number): AsyncGenerator<string> {
  yield CSV_START + toCsvLine(Object.keys(INDEX_COLUMNS));
  const cells = Object.values(INDEX_COLUMNS);
  for (let after: number | undefined = 0; after !== undefined;) {
    const pages: StoredCrawledPage[] = await db
      .select()
      .from(crawledPages)
      .where(and(eq(crawledPages.crawlId, crawlId), gt(crawledPages.id, after)))
      .orderBy(crawledPages.id)
      .limit(ROWS_AT_A_TIME);
    yield pages.map((page) => toCsvLine(cells.map((cell) => cell(page)))).join('');
    after = pages.at(-1)?.id;
  }
}
