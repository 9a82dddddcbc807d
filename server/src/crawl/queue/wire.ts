import { task, type Task } from '@newsvane/shared/api/tasks';
import type { QueuedTask } from './tables';

/** A task as a collector is given it. Parsing drops the details that only the server needs. */
export function toCollectorTask({ id, kind, url, site, details }: QueuedTask): Task {
  return task.parse({ ...details, id, kind, url, site });
}
