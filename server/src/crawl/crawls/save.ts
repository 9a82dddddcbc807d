import { storeArticles, storeReadings } from '../../articles/store';
import { insertRows } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { archive, findLatest } from '../archive/copies';
import { enqueue } from '../queue/enqueue';
import { markDone, markFailed } from '../queue/settle';
import { counterTasks } from '../results/follow-ups';
import type { JudgedResult } from './outcomes';
import { crawledPages, type StoredCrawl } from './tables';

type ArticleIds = Map<JudgedResult, number | undefined>;

/** Gives the results that are final. The others will be tried again. */
async function endTasks(tx: Queries, results: JudgedResult[], now: Date): Promise<JudgedResult[]> {
  const retried = new Set<JudgedResult>();
  for (const result of results) {
    const { task, finding } = result;
    if (!('failure' in finding)) continue;
    const action = await markFailed(tx, task, finding.failure, { byServer: true, now });
    if (action === 'retry') retried.add(result);
  }
  const doneIds = results.filter(({ outcome }) => outcome !== 'failed').map(({ task }) => task.id);
  await markDone(tx, doneIds, now);
  return results.filter((result) => !retried.has(result));
}

async function storeKept(tx: Queries, results: JudgedResult[], now: Date): Promise<ArticleIds> {
  const kept = results.flatMap((result) => {
    const { outcome, finding } = result;
    return outcome === 'kept' && 'found' in finding && finding.found
      ? { result, ...finding.found }
      : [];
  });
  const inputs = kept.map(({ article }) => article);
  const ids = await storeArticles(tx, inputs);

  const readings = kept.flatMap(({ result, article, figures }) =>
    figures ? { ...figures, url: article.url, observedAt: result.fetchedAt } : [],
  );
  await storeReadings(tx, readings);
  const counters = kept.flatMap(({ article, counterKeys }, index) =>
    counterTasks({ articleId: ids[index] ?? 0, url: article.url, keys: counterKeys }, now),
  );
  await enqueue(tx, counters);
  return new Map(kept.map(({ result }, index) => [result, ids[index]]));
}

async function archiveCopies(
  tx: Queries,
  { settings }: StoredCrawl,
  results: JudgedResult[],
  articleIds: ArticleIds,
): Promise<Map<string, number>> {
  const { topic, threshold } = settings;
  const copies = results.flatMap((result) => {
    const wanted = result.outcome === 'duplicate' ? null : { topic, threshold };
    const { copy, laterPages = [] } = result;
    const pages = copy ? [{ ...copy, wanted }, ...laterPages] : laterPages;
    return pages.map((page) => ({ ...page, articleId: articleIds.get(result) }));
  });
  await archive(tx, copies);
  const replied = results.filter(({ copy, outcome }) => copy ?? outcome !== 'failed');
  const urls = replied.map(({ url }) => url);
  return findLatest(tx, urls);
}

/** Stores what came of some pages, and gives those that are final. Call it inside `transact`. */
export async function savePages(
  tx: Queries,
  crawl: StoredCrawl,
  results: JudgedResult[],
  now: Date,
): Promise<JudgedResult[]> {
  const final = await endTasks(tx, results, now);
  const articleIds = await storeKept(tx, final, now);
  const archiveIds = await archiveCopies(tx, crawl, final, articleIds);

  const rows = final.map((result) => {
    const { task, url, fetchedAt, outcome, contentDigest, finding } = result;
    const page = 'title' in finding ? finding : undefined;
    const failure = 'failure' in finding ? finding.failure : undefined;
    return {
      crawlId: crawl.id,
      taskId: task.id,
      url,
      depth: task.depth,
      fetchedAt,
      outcome,
      title: page?.title,
      relevance: page?.relevance,
      failureCause: failure?.cause,
      failureMessage: failure?.message,
      contentDigest,
      articleId: articleIds.get(result),
      archiveId: archiveIds.get(url),
    };
  });
  await insertRows(tx, crawledPages, rows, {});
  return final;
}
