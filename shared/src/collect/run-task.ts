import type { SentTaskResult, Task } from '../api/tasks';
import { countsOnPage } from '../sites/tasks';
import type { Collector, Harvest } from './ask';
import { toFailure } from './failures';
import type { Fetcher } from './fetcher';
import { runOwnSource } from './own/run-own-source';
import { checkSelectors } from './own/selectors';
import { runArticle, runPageCounter } from './run-article';
import { runCounter } from './run-counter';
import { runList } from './run-list';

function harvest(task: Task, collector: Collector): Promise<Harvest> {
  if (task.kind !== 'list') checkSelectors(task.selectors);
  switch (task.kind) {
    case 'list':
      return runList(task.site, task.list, collector);
    case 'article':
      return runArticle(task, collector);
    case 'counter':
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
