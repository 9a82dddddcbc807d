import type { TaskResult } from '@newsvane/shared/api/tasks';
import { commentsOf } from '@newsvane/shared/sites/tasks';
import { eq } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { enqueue, type NewTask } from '../queue/enqueue';
import { lanes, tasks } from '../queue/tables';
import { counterKey } from '../results/follow-ups';
import { commentPages } from './tables';

/**
 * Has the comments of articles read, once for each `round`. Only an article whose counter is being
 * read is asked for: its task has the keys, and shows that someone wants the site collected.
 */
export async function requestComments(
  tx: Queries,
  wanted: readonly { articleId: number; round: number }[],
): Promise<void> {
  const keyOf = new Map(
    wanted.map(({ articleId, round }) => [
      articleId,
      digestOf('comments', `${articleId} ${round}`),
    ]),
  );
  const known = await tx
    .select({ articleId: tasks.articleId })
    .from(tasks)
    .where(isAmong(tasks.key, [...keyOf.values()]));
  for (const { articleId } of known) keyOf.delete(articleId ?? 0);

  const counters = await tx
    .select({
      articleId: tasks.articleId,
      url: tasks.url,
      details: tasks.details,
      site: lanes.site,
    })
    .from(tasks)
    .innerJoin(lanes, eq(lanes.id, tasks.laneId))
    .where(isAmong(tasks.key, [...keyOf.keys()].map(counterKey)));
  const newTasks = counters.flatMap(({ details: { keys }, ...counter }): NewTask[] => {
    const request = commentsOf(counter.url, keys)?.request;
    const key = keyOf.get(counter.articleId ?? 0);
    if (!request || !key) return [];
    const { host } = new URL(request.url);
    const details = { keys, commentsOnly: true };
    return [{ ...counter, kind: 'counter', key, host, details, dueAt: new Date() }];
  });
  await enqueue(tx, newTasks);
}

/** An empty page does not replace a full one: comments that were closed are worth having kept. */
export async function saveComments(
  tx: Queries,
  articleId: number,
  { comments: found = [] }: Extract<TaskResult, { outcome: 'done' }>,
  readAt: Date,
): Promise<void> {
  if (found.length === 0) return;
  const comments = found.map((comment) => ({
    ...comment,
    postedAt: comment.postedAt?.toISOString(),
  }));
  await tx
    .insert(commentPages)
    .values({ articleId, readAt, comments })
    .onDuplicateKeyUpdate({ set: { readAt, comments } });
}
