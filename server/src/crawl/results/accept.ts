import type { TaskKind } from '@newsvane/shared/api/monitor';
import type { TaskResult } from '@newsvane/shared/api/tasks';
import type { Queries } from '../../db/pool';
import { markDone, markFailed } from '../queue/settle';
import type { QueuedTask } from '../queue/tables';
import { articleResults } from './article';
import { counterResults } from './counter';
import type { ResultHandler } from './handler';
import { listResults } from './list';

const HANDLERS: Partial<Record<TaskKind, ResultHandler>> = {
  list: listResults,
  search: listResults,
  article: articleResults,
  counter: counterResults,
};

export interface Arrival {
  byServer: boolean;
  /** The collector still holds the task's lease. */
  isOnTime: boolean;
  now: Date;
}

/**
 * Ends an open task with its result. What was read is as good late as on time, and the first to
 * arrive wins. A late failure is dropped: the task has gone back, and another may be running it.
 */
export async function acceptResult(
  tx: Queries,
  task: QueuedTask,
  result: TaskResult,
  { byServer, isOnTime, now }: Arrival,
): Promise<void> {
  const handler = HANDLERS[task.kind];
  if (!handler) return;
  if (result.outcome === 'done') {
    await markDone(tx, [task.id], now);
    await handler.done(tx, task, result, now);
  } else if (isOnTime) {
    const { failure } = result;
    const action = await markFailed(tx, task, failure, { byServer, now });
    await handler.failed(tx, task, { failure, isFinal: action === 'give-up' }, now);
  }
}
