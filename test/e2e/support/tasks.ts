import { leaseTasks, postTaskResults } from '@newsvane/shared/api/tasks';
import type { SentTaskResult, Task } from '@newsvane/shared/api/tasks';
import { until } from './pages';
import type { Rig } from './rig';

type WithoutId<Some> = Some extends Task ? Omit<Some, 'id'> : never;

let lastId = 1_000_000;

/** Leases tasks as a server that lies would. Each ends as `done` or as the cause of its failure. */
export async function runForgedTasks(rig: Rig, forged: WithoutId<Task>[]): Promise<string[]> {
  const tasks = forged.map((task) => ({ ...task, id: ++lastId }));
  const batches = [{ host: 'www.163.com', delayMs: 0, tasks }];
  rig.relay.forged.set(leaseTasks.path, { batches, finishWithinMs: 20_000 });

  return until(async () => {
    if (rig.relay.forged.size > 0) await rig.ringAlarm();
    const results = rig.relay.requests
      .filter(({ path }) => path === postTaskResults.path)
      .flatMap(({ body }) => (JSON.parse(body) as { results: SentTaskResult[] }).results);
    return tasks.map(({ id }) => {
      const result = results.find(({ taskId }) => taskId === id);
      if (!result) throw new Error(`Task ${id} has no result.`);
      return result.outcome === 'done' ? 'done' : result.failure.cause;
    });
  });
}
