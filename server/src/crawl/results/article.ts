import { locate } from '@newsvane/shared/sites/addresses';
import { findArticleIds } from '../../articles/aliases';
import { markTakenDown } from '../../articles/remove';
import { storeArticles, storeReadings } from '../../articles/store';
import { enqueue } from '../queue/enqueue';
import { counterTasks } from './follow-ups';
import type { ResultHandler } from './handler';

/** The fetch of an article that a list named, or a second look at one whose counter is gone. */
export const articleResults: ResultHandler = {
  async done(tx, task, { article, readings, counterKeys }, now) {
    if (!article) return;
    const { listed } = task.details;
    const listedAt = listed?.publishedAt ? new Date(listed.publishedAt) : undefined;
    const url = article.url ?? task.url;
    const complete = {
      ...article,
      url,
      // A hot list may already have stored the article under its share link.
      formerUrl: locate(task.url)?.opaque ? task.url : undefined,
      publishedAt: article.publishedAt ?? listedAt,
      source: article.source ?? listed?.source,
    };
    // Following an article up does not count as supplying it, which would bar an undo.
    const captured = task.articleId !== null;
    const [articleId] = await storeArticles(tx, [complete], { captured });
    await storeReadings(tx, readings, { captured });
    if (articleId) await enqueue(tx, counterTasks({ articleId, url, keys: counterKeys }, now));
  },

  async failed(tx, task, { failure }) {
    if (failure.cause !== 'gone') return;
    const [articleId] = await findArticleIds(tx, [task.url]);
    if (articleId) await markTakenDown(tx, [articleId]);
  },
};
