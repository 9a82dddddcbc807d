import type { SentTaskResult, Task } from '../api/tasks';
import type { Collector, Harvest } from './ask';
import { toFailure } from './failures';
import type { Fetcher } from './fetcher';
import { runArticle } from './run-article';
import { runCounter } from './run-counter';
import { runList } from './run-list';

function harvest(task: Task, collector: Collector): Promise<Harvest> {
  switch (task.kind) {
    case 'list':
      return runList(task.site, task.list, collector);
    case 'article':
      return runArticle(task, collector);
    case 'counter':
      return runCounter(task, collector);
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
