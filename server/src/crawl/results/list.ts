import { hasPage } from '@newsvane/shared/sites/tasks';
import { and, eq } from 'drizzle-orm';
import { findArticleIds } from '../../articles/aliases';
import { storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { enqueue, type NewTask } from '../queue/enqueue';
import { handOnKeys } from '../queue/settle';
import type { QueuedTask } from '../queue/tables';
import { lockSource, queueRunAfter, recordFailure, recordSurvey } from '../sources/runs';
import type { StoredSource } from '../sources/tables';
import { articleTask, counterTasks } from './follow-ups';
import type { DoneResult, ResultHandler } from './handler';

/** Tasks for the listed articles whose text is not stored yet. */
async function tasksForNew(
  tx: Queries,
  listed: DoneResult['listed'],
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
  const completeIds = new Set<number | undefined>(complete.map(({ id }) => id));
  return pages
    .filter((_, index) => !completeIds.has(ids[index]))
    .map(({ url, publishedAt, source }) => ({
      ...articleTask(url, now),
      details: { listed: { publishedAt: publishedAt?.toISOString(), source } },
    }));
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
  async done(tx, task, { listed, readings, survey }, now) {
    const source = await lockSource(tx, task.sourceId ?? 0);
    if (!source?.enabled) return;
    await recordSurvey(tx, source, survey ?? { itemCount: listed.length, fingerprint: '' }, now);

    const articleIds = await storeReadings(tx, readings);
    const newArticles = await tasksForNew(tx, listed, now);
    await enqueue(tx, [
      ...newArticles.map((newTask) => ({ ...newTask, sourceId: source.id })),
      ...countersOfEntries(readings, articleIds, now),
    ]);
    await queueNextRun(tx, task, source, now);
  },

  async failed(tx, task, { failure, isFinal }, now) {
    const source = await lockSource(tx, task.sourceId ?? 0);
    if (!source?.enabled) return;
    await recordFailure(tx, source, failure, now);
    if (isFinal) await queueNextRun(tx, task, source, now);
  },
};
