import { hasPage } from '@newsvane/shared/sites/tasks';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { articles, type Article } from '../../articles/tables';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { enqueue, type NewTask } from '../queue/enqueue';
import type { QueuedTask } from '../queue/tables';
import { articleTask } from './follow-ups';

/** The ages at which an article's page is read again, to notice an edit or a takedown. */
const AGES_MS = [2 * HOUR, 12 * HOUR, 2 * DAY, 7 * DAY];

type Dated = Pick<Article, 'id' | 'newsTime' | 'firstSeenAt'>;

/** One task for each age. Their keys are the same whoever queues them. */
function rereadings({ id, newsTime }: Dated, origin: QueuedTask): NewTask[] {
  return AGES_MS.map((ageMs) => ({
    ...articleTask(origin.url, new Date(newsTime.getTime() + ageMs), origin.details),
    key: digestOf('rereading', String(id), String(ageMs)),
    articleId: id,
    sourceId: origin.sourceId,
  }));
}

/** Follows a source's article up. The task is the source's, so switching that off drops it. */
export async function queueNextRereading(
  tx: Queries,
  articleId: number,
  origin: QueuedTask,
  now: Date,
): Promise<void> {
  if (origin.sourceId === null) return;
  const [article] = await tx.select().from(articles).where(eq(articles.id, articleId));
  const next = article && rereadings(article, origin).find(({ dueAt }) => dueAt > now);
  if (next) await enqueue(tx, [next]);
}

/** Follows up an article that no source led to, for as long as its counter is read. */
export async function queueDueRereading(
  tx: Queries,
  article: Dated,
  counter: QueuedTask,
  now: Date,
): Promise<void> {
  if (!hasPage(counter.url)) return;
  const due = rereadings(article, counter).findLast(({ dueAt }) => dueAt <= now);
  if (due && due.dueAt > article.firstSeenAt) await enqueue(tx, [{ ...due, dueAt: now }]);
}
