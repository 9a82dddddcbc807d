import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import { eq } from 'drizzle-orm';
import { storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { saveComments } from '../comments/comments';
import { enqueue } from '../queue/enqueue';
import { handOnKeys } from '../queue/settle';
import type { QueuedTask } from '../queue/tables';
import { articleTask, counterTasks, type CountedArticle } from './follow-ups';
import type { DoneResult, ResultHandler } from './handler';
import { nextReadingDelay } from './reading-times';
import { queueDueRereading } from './rereading';

/** A counter may also give its earlier values, of which the highest is the latest. */
function totalOf(readings: DoneResult['readings']): number {
  const highest = TOTAL_FIGURES.map((figure) =>
    Math.max(0, ...readings.map((r) => r[figure] ?? 0)),
  );
  return highest.reduce((sum, value) => sum + value);
}

async function queueNextReading(
  tx: Queries,
  task: QueuedTask,
  news: Pick<CountedArticle, 'keys' | 'last'>,
  now: Date,
): Promise<void> {
  const [article] = await tx
    .select()
    .from(articles)
    .where(eq(articles.id, task.articleId ?? 0));
  if (!article || article.takenDownAt) return;
  await queueDueRereading(tx, article, task, now);

  const { details } = task;
  const ageMs = now.getTime() - article.newsTime.getTime();
  const delay = nextReadingDelay(ageMs, details.last, news.last);
  if (delay === undefined) return;

  await handOnKeys(tx, [task.id]);
  const keys = { ...details.keys, ...news.keys };
  const counted = {
    articleId: article.id,
    url: task.url,
    keys,
    last: news.last ?? details.last,
    origin: task,
  };
  await enqueue(tx, counterTasks(counted, new Date(now.getTime() + delay)));
}

export const counterResults: ResultHandler = {
  async done(tx, task, result, now) {
    if (task.details.commentsOnly) return saveComments(tx, task.articleId ?? 0, result, now);
    const { readings, counterKeys } = result;
    await storeReadings(tx, readings, { captured: true });
    const last = { at: now.getTime(), total: totalOf(readings) };
    await queueNextReading(tx, task, { keys: counterKeys, last }, now);
  },

  async failed(tx, task, { failure, isFinal }, now) {
    if (!isFinal || task.details.commentsOnly) return;
    if (failure.cause !== 'gone') return queueNextReading(tx, task, {}, now);
    // A counter also goes when comments are closed or the service moves. Only the page can tell.
    const key = digestOf('second-look', String(task.articleId));
    await enqueue(tx, [{ ...articleTask(task.url, now), key, articleId: task.articleId }]);
  },
};
