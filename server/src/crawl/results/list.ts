import { countsOnPage, hasPage } from '@newsvane/shared/sites/tasks';
import { and, eq } from 'drizzle-orm';
import { findArticleIds } from '../../articles/aliases';
import { storeArticles, storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { enqueue, type NewTask } from '../queue/enqueue';
import { handOnKeys } from '../queue/settle';
import type { QueuedTask } from '../queue/tables';
import { rulesFor } from '../sources/run-tasks';
import { lockSource, queueRunAfter, recordFailure, recordSuccess } from '../sources/runs';
import type { StoredSource } from '../sources/tables';
import { findArticleTrouble } from './article-trouble';
import { articleTask, counterTasks } from './follow-ups';
import type { DoneResult, ResultHandler } from './handler';

/** Fetches the listed articles whose text is not stored yet, and the counts on the others' pages. */
async function tasksForListed(
  tx: Queries,
  source: StoredSource,
  { listed, found }: DoneResult,
  now: Date,
): Promise<NewTask[]> {
  const pages = listed.filter(({ url }) => hasPage(url));
  const urls = pages.map(({ url }) => url);
  const ids = await findArticleIds(tx, urls);
  const knownIds = ids.filter((id) => id !== undefined);
  // One that was only captured may yet be taken back, so the list's own copy is fetched too.
  const complete = await tx
    .select({ id: articles.id })
    .from(articles)
    .where(
      and(
        isAmong(articles.id, knownIds),
        eq(articles.hasBody, true),
        eq(articles.onlyCaptured, false),
      ),
    );
  const completeIds = new Set(complete.map(({ id }) => id));
  return pages.flatMap(({ url, title, summary, ...page }, index) => {
    const articleId = ids[index];
    const rules = rulesFor(source, url);
    if (articleId && completeIds.has(articleId)) {
      const origin = { sourceId: source.id, details: rules };
      return countsOnPage(rules) ? counterTasks({ articleId, url, origin }, now) : [];
    }
    const task = articleTask(url, now, rules);
    const details = {
      ...task.details,
      listed: { publishedAt: page.publishedAt?.toISOString(), source: page.source },
      entry: (found?.format === 'feed' || source.words) && title ? { title, summary } : undefined,
    };
    return { ...task, sourceId: source.id, details };
  });
}

/** A hot-list entry has no page to fetch, but may have a counter. */
function countersOfEntries(
  readings: DoneResult['readings'],
  articleIds: (number | undefined)[],
  now: Date,
): NewTask[] {
  return readings.flatMap(({ url }, index) => {
    const articleId = articleIds[index];
    return articleId && url && !hasPage(url) ? counterTasks({ articleId, url }, now) : [];
  });
}

/** A post that a search finds has no page: its text comes with the hit. */
async function storePosts(tx: Queries, { listed }: DoneResult): Promise<void> {
  const posts = listed.flatMap(({ title, summary, ...post }) =>
    title && !hasPage(post.url) ? { ...post, title, body: summary } : [],
  );
  await storeArticles(tx, posts);
}

async function queueNextRun(
  tx: Queries,
  task: QueuedTask,
  source: StoredSource,
  now: Date,
): Promise<void> {
  await handOnKeys(tx, [task.id]);
  await queueRunAfter(tx, source, now);
}

/** The run of a source. */
export const listResults: ResultHandler = {
  async done(tx, task, result, now) {
    const source = await lockSource(tx, task.sourceId ?? 0);
    if (!source?.enabled) return;
    const updated = await recordSuccess(tx, source, result, now);
    const trouble = await findArticleTrouble(tx, result.listed, now);
    if (trouble) await recordFailure(tx, updated, trouble, now);

    if (source.words) await storePosts(tx, result);
    const { readings } = result;
    const articleIds = await storeReadings(tx, readings);
    await enqueue(tx, [
      ...(await tasksForListed(tx, source, result, now)),
      // A topic that is a source is read on that source's schedule.
      ...(source.list ? countersOfEntries(readings, articleIds, now) : []),
    ]);
    await queueNextRun(tx, task, updated, now);
  },

  async failed(tx, task, { failure, isFinal }, now) {
    const source = await lockSource(tx, task.sourceId ?? 0);
    if (!source?.enabled) return;
    await recordFailure(tx, source, failure, now);
    if (isFinal) await queueNextRun(tx, task, source, now);
  },
};
