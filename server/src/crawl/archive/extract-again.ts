import { articleInput, type ArticleInput } from '@newsvane/shared/api/articles';
import { CollectError, type Fetcher } from '@newsvane/shared/collect/fetcher';
import { runTask } from '@newsvane/shared/collect/run-task';
import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { storeArticles } from '../../articles/store';
import { transact, type Queries } from '../../db/pool';
import { Topic } from '../crawls/topic';
import { findLatest, fromArchived, readLatest } from './copies';
import { readAfter } from './filter';
import { archivedPages, type StoredPage } from './tables';

const PAGES_AT_A_TIME = 100;

/** Reads a page as on the day it was fetched, taking its later pages from the archive too. */
async function extract(db: Queries, page: StoredPage): Promise<ArticleInput | undefined> {
  const fetch: Fetcher = async ({ url }) => {
    const copy = url === page.url ? page : (await readLatest(db, [url])).get(url);
    if (!copy) throw new CollectError('refused', 'The page is not in the archive.');
    return fromArchived(copy);
  };
  const { topic, threshold = 0, selectors } = page.wanted ?? {};
  const task = { id: page.id, kind: 'article' as const, url: page.url, selectors };
  const result = await runTask(task, { fetch, now: () => page.fetchedAt });
  const article =
    result.outcome === 'done' ? articleInput.safeParse(result.article).data : undefined;
  if (!article || !topic || page.articleId !== null) return article;
  return new Topic(topic).relevance(article.title, article.body ?? '') >= threshold
    ? article
    : undefined;
}

/**
 * Runs today's extractor over some archived pages, which corrects their articles and adds those
 * that were missed. `after` is where to go on, or null at the end.
 */
export async function extractSome(
  db: Queries,
  which: SQL | undefined,
  after: number,
): Promise<{ pages: number; articles: number; after: number | null }> {
  const mayBeArticle = and(which, isNotNull(archivedPages.wanted), eq(archivedPages.status, 200));
  const pages = await readAfter(db, mayBeArticle, after, PAGES_AT_A_TIME);
  const urls = pages.map(({ url }) => url);
  const latest = await findLatest(db, urls);

  let articles = 0;
  // An older copy would undo the publisher's later edits.
  for (const page of pages.filter(({ id, url }) => latest.get(url) === id)) {
    const article = await extract(db, page);
    if (!article) continue;
    await transact(db, async (tx) => {
      const [articleId] = await storeArticles(tx, [article], { captured: page.articleId !== null });
      await tx.update(archivedPages).set({ articleId }).where(eq(archivedPages.id, page.id));
    });
    articles++;
  }
  const last = pages.length === PAGES_AT_A_TIME ? pages.at(-1) : undefined;
  return { pages: pages.length, articles, after: last?.id ?? null };
}
