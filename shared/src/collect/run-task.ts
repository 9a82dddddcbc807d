import type { SentTaskResult, Task } from '../api/tasks';
import { countsOnPage } from '../sites/tasks';
import type { Collector, Harvest } from './ask';
import { toFailure } from './failures';
import type { Fetcher } from './fetcher';
import { runOwnSource } from './own/run-own-source';
import { checkSelectors } from './own/selectors';
import { runArticle, runPageCounter } from './run-article';
import { runComments } from './run-comments';
import { runCounter } from './run-counter';
import { runList } from './run-list';
import { runSearch } from './run-search';

function harvest(task: Task, collector: Collector): Promise<Harvest> {
  if ('selectors' in task) checkSelectors(task.selectors);
  switch (task.kind) {
    case 'list':
      return runList(task.site, task.list, collector);
    case 'article':
      return runArticle(task, collector);
    case 'search':
      return runSearch(task, collector);
    case 'counter':
      if (task.commentsOnly) return runComments(task, collector);
      return countsOnPage(task) ? runPageCounter(task, collector) : runCounter(task, collector);
    case 'own-source':
      return runOwnSource(task, collector);
  }
}

/** Runs one task with a collector's own way of fetching. Never throws. */
export async function runTask(
  task: Task,
  { fetch, now = () => new Date() }: { fetch: Fetcher; now?: () => Date },
): Promise<SentTaskResult> {
  try {
    return { outcome: 'done', taskId: task.id, ...(await harvest(task, { fetch, now })) };
  } catch (error) {
    return { outcome: 'failed', taskId: task.id, failure: toFailure(error) };
  }
}
