import { rowId, type Rejection } from '@newsvane/shared/api/fields';
import { taskResult, type TaskResult } from '@newsvane/shared/api/tasks';
import { fitMessage } from '@newsvane/shared/collect/fit';
import * as z from 'zod';
import { validateRows } from '../../http/rows';

const namesTask = z.object({ taskId: rowId });

/** A result that cannot be stored fails its task, which would otherwise be run again for ever. */
export function checkResults(rows: unknown[]): { results: TaskResult[]; rejected: Rejection[] } {
  const { valid, rejected } = validateRows(taskResult, rows);
  const failed = rejected.flatMap(({ index, reason }): TaskResult[] => {
    const taskId = namesTask.safeParse(rows[index]).data?.taskId;
    const message = fitMessage(`The result was refused: ${reason}`);
    return taskId ? [{ outcome: 'failed', taskId, failure: { cause: 'format', message } }] : [];
  });
  return { results: [...valid, ...failed], rejected };
}
