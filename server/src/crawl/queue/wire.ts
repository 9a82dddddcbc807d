import { task, type Task } from '@newsvane/shared/api/tasks';
import type { QueuedTask } from './tables';

/** A task as a collector is given it. Parsing drops the details that only the server needs. */
export function toCollectorTask({ id, kind, url, site, details }: QueuedTask): Task {
  const isOwnSource = kind === 'list' && details.list === undefined;
  return task.parse({ ...details, id, kind: isOwnSource ? 'own-source' : kind, url, site });
}
