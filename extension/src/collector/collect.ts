import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { leaseTasks, type SentTaskResult } from '@newsvane/shared/api/tasks';
import { runTask } from '@newsvane/shared/collect/run-task';
import { SECOND } from '@newsvane/shared/values/time';
import { queueResults } from '../outbox/queue';
import { activeFollowedHosts, activeSites } from '../permissions/switches';
import { mayFetch } from '../permissions/policy';
import { connect } from '../server/connection';
import { isActive, readSettings } from '../settings';
import { sleep } from '../sleep';
import { createFetcher } from './fetcher';

type Lease = ReplyOf<typeof leaseTasks>;
type Batch = Lease['batches'][number];

/** A host that needs a longer rest than this waits for the next alarm. */
const LONGEST_REST = 10 * SECOND;

async function lease(): Promise<Lease | undefined> {
  const settings = await readSettings();
  if (!settings.pairing || settings.paused) return undefined;
  const adapters = (await activeSites(settings)).map((site) => site.id);
  const sites = [...adapters, ...(await activeFollowedHosts(settings))];
  return connect(settings.pairing)(leaseTasks, { body: { sites } });
}

function asksUsToStop(result: SentTaskResult): boolean {
  return result.outcome === 'failed' && ['throttled', 'captcha'].includes(result.failure.cause);
}

/** The server takes back the tasks that have no result. */
async function runBatch({ tasks, delayMs }: Batch, beginBy: number): Promise<SentTaskResult[]> {
  const fetch = createFetcher({ delayMs, allows: mayFetch });
  const results: SentTaskResult[] = [];
  for (const task of tasks) {
    if (Date.now() > beginBy) break;
    const result = await runTask(task, { fetch });
    // A pause refuses every address, which is no fault of the task.
    if (!isActive(await readSettings())) break;
    results.push(result);
    if (asksUsToStop(result)) break;
  }
  return results;
}

async function collectUntilIdle(handIn: () => Promise<void>): Promise<void> {
  const running = new Set<Promise<void>>();

  async function finish(batch: Batch, beginBy: number): Promise<void> {
    const results = await runBatch(batch, beginBy);
    if (results.length > 0) await queueResults(results);
    await handIn();
    await sleep(Math.min(batch.delayMs, LONGEST_REST));
  }

  try {
    for (;;) {
      const { batches = [], finishWithinMs = 0 } = (await lease()) ?? {};
      for (const batch of batches) {
        const job = finish(batch, Date.now() + finishWithinMs).finally(() => running.delete(job));
        running.add(job);
      }
      if (running.size === 0) return;
      await Promise.race(running);
    }
  } finally {
    await Promise.allSettled(running);
  }
}

/** Leases and runs tasks for as long as there are any. `handIn` sends the queued results. */
export async function collect(handIn: () => Promise<void>): Promise<void> {
  await navigator.locks.request('collect', { ifAvailable: true }, async (lock) => {
    if (lock) await collectUntilIdle(handIn);
  });
}
