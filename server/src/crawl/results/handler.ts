import type { TaskFailure, TaskResult } from '@newsvane/shared/api/tasks';
import type { Queries } from '../../db/pool';
import type { QueuedTask } from '../queue/tables';

export type DoneResult = Extract<TaskResult, { outcome: 'done' }>;

/** What the end of one kind of task means for the articles, the sources and the queue. */
export interface ResultHandler {
  done: (tx: Queries, task: QueuedTask, result: DoneResult, now: Date) => Promise<void>;
  /** `isFinal` is false while the task will be tried again. */
  failed: (
    tx: Queries,
    task: QueuedTask,
    ending: { failure: TaskFailure; isFinal: boolean },
    now: Date,
  ) => Promise<void>;
}
