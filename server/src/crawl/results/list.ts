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
import { lockSource, queueRunAfter, recordRun, type RunOutcome } from '../sources/runs';
import { articleTask } from './follow-ups';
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

export function outcomeOf({ listed, readings }: DoneResult): RunOutcome {
  const items = [...listed, ...readings];
  if (items.length === 0) return { failure: { cause: 'empty', message: 'The list has no items.' } };
  const times = items.flatMap(({ publishedAt }) => publishedAt?.getTime() ?? []);
  return {
    itemCount: new Set(items.map(({ url, title }) => url ?? title)).size,
    newestItemAt: times.length > 0 ? new Date(Math.max(...times)) : null,
  };
}

async function queueNextRun(tx: Queries, task: QueuedTask, now: Date): Promise<void> {
  await handOnKeys(tx, [task.id]);
  const source = await lockSource(tx, task.sourceId ?? 0);
  if (source?.enabled) await queueRunAfter(tx, source, now);
}

/** The run of a source. */
export const listResults: ResultHandler = {
  async done(tx, task, result, now) {
    const { sourceId } = task;
    await recordRun(tx, sourceId ?? 0, outcomeOf(result), now);
    await storeReadings(tx, result.readings);
    const newTasks = await tasksForNew(tx, result.listed, now);
    await enqueue(
      tx,
      newTasks.map((newTask) => ({ ...newTask, sourceId })),
    );
    await queueNextRun(tx, task, now);
  },

  async failed(tx, task, { failure, isFinal }, now) {
    await recordRun(tx, task.sourceId ?? 0, { failure }, now);
    if (isFinal) await queueNextRun(tx, task, now);
  },
};
