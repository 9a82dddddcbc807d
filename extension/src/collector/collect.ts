import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { leaseTasks, renewTasks } from '@newsvane/shared/api/tasks';
import { LeaseClock, renewing } from '@newsvane/shared/collect/lease-clock';
import { SECOND } from '@newsvane/shared/values/time';
import { queueResults } from '../outbox/queue';
import { activeFollowedHosts, activeSites } from '../permissions/switches';
import { connect } from '../server/connection';
import { readSettings } from '../settings';
import { sleep } from '../sleep';
import { runBatch, type Batch } from './batch';

type Lease = ReplyOf<typeof leaseTasks>;

/** A host that needs a longer rest than this waits for the next alarm. */
const LONGEST_REST = 10 * SECOND;

async function lease(): Promise<Lease | undefined> {
  const settings = await readSettings();
  if (!settings.pairing || settings.paused) return undefined;
  const adapters = (await activeSites(settings)).map((site) => site.id);
  const sites = [...adapters, ...(await activeFollowedHosts(settings))];
  return connect(settings.pairing)(leaseTasks, { body: { sites } });
}

async function renew({ host, tasks }: Batch): Promise<void> {
  const { pairing } = await readSettings();
  const body = { host, taskIds: tasks.map(({ id }) => id) };
  if (pairing) await connect(pairing)(renewTasks, { body });
}

async function collectUntilIdle(handIn: () => Promise<void>): Promise<void> {
  const running = new Set<Promise<void>>();

  async function finish(batch: Batch, clock: LeaseClock): Promise<void> {
    const results = await renewing(runBatch(batch, clock), () => renew(batch));
    if (results.length > 0) await queueResults(results);
    await handIn();
    await sleep(Math.min(batch.delayMs, LONGEST_REST));
  }

  try {
    for (;;) {
      const { batches = [], finishWithinMs = 0 } = (await lease()) ?? {};
      for (const batch of batches) {
        const job = finish(batch, new LeaseClock(finishWithinMs)).finally(() =>
          running.delete(job),
        );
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
