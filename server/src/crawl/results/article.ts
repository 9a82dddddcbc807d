import { locate } from '@newsvane/shared/sites/addresses';
import { findArticleIds } from '../../articles/aliases';
import { markRestored, markTakenDown } from '../../articles/remove';
import { storeArticles, storeReadings } from '../../articles/store';
import type { Queries } from '../../db/pool';
import { enqueue } from '../queue/enqueue';
import type { QueuedTask } from '../queue/tables';
import { counterTasks } from './follow-ups';
import type { ResultHandler } from './handler';
import { queueNextRereading } from './rereading';

function listedAt({ details: { listed } }: QueuedTask): Date | undefined {
  return listed?.publishedAt ? new Date(listed.publishedAt) : undefined;
}

/** While the page may yet be had its summary is kept back, or the full text would be an edit. */
async function storeFeedEntry(tx: Queries, task: QueuedTask, isFinal: boolean): Promise<void> {
  const { entry, listed } = task.details;
  if (!entry) return;
  const publishedAt = listedAt(task);
  const body = isFinal ? entry.summary : undefined;
  await storeArticles(tx, [
    { url: task.url, title: entry.title, body, publishedAt, source: listed?.source },
  ]);
}

/** The fetch of an article that a list named, or a later look at one that is stored. */
export const articleResults: ResultHandler = {
  async done(tx, task, { article, readings, counterKeys }, now) {
    if (!article) return;
    const url = article.url ?? task.url;
    const complete = {
      ...article,
      url,
      // A hot list may already have stored the article under its share link.
      formerUrl: locate(task.url)?.opaque ? task.url : undefined,
      publishedAt: article.publishedAt ?? listedAt(task),
      source: article.source ?? task.details.listed?.source,
    };
    // Following an article up does not count as supplying it, which would bar an undo.
    const captured = task.articleId !== null;
    const [articleId] = await storeArticles(tx, [complete], { captured });
    await storeReadings(tx, readings, { captured });
    if (!articleId) return;
    await markRestored(tx, [articleId]);
    await queueNextRereading(tx, articleId, task, now);
    await enqueue(tx, counterTasks({ articleId, url, keys: counterKeys, origin: task }, now));
  },

  async failed(tx, task, { failure, isFinal }, now) {
    if (isFinal && task.articleId) await queueNextRereading(tx, task.articleId, task, now);
    if (failure.cause !== 'gone') return storeFeedEntry(tx, task, isFinal);
    const [articleId] = await findArticleIds(tx, [task.url]);
    if (articleId) await markTakenDown(tx, [articleId]);
  },
};
