import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { leaseTasks, SentTaskResult } from '@newsvane/shared/api/tasks';
import type { LeaseClock } from '@newsvane/shared/collect/lease-clock';
import { runTask } from '@newsvane/shared/collect/run-task';
import { mayFetch } from '../permissions/policy';
import { isActive, readSettings } from '../settings';
import { createFetcher } from './fetcher';

export type Batch = ReplyOf<typeof leaseTasks>['batches'][number];

function asksUsToStop(result: SentTaskResult): boolean {
  return result.outcome === 'failed' && ['throttled', 'captcha'].includes(result.failure.cause);
}

/** The server takes back the tasks that have no result. */
export async function runBatch(
  { tasks, delayMs }: Batch,
  clock: LeaseClock,
): Promise<SentTaskResult[]> {
  const fetch = createFetcher({ delayMs, allows: mayFetch, clock });
  const results: SentTaskResult[] = [];
  for (const task of tasks) {
    if (!clock.mayBeginAt(Date.now())) break;
    const result = await runTask(task, { fetch });
    if (clock.isOvertime && result.outcome === 'failed') break;
    // A pause refuses every address, which is no fault of the task.
    if (!isActive(await readSettings())) break;
    clock.noteEnd();
    results.push(result);
    if (asksUsToStop(result)) break;
  }
  return results;
}
