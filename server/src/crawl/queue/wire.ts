import { task, type Task } from '@newsvane/shared/api/tasks';
import type { QueuedTask, TaskDetails } from './tables';

type Order = Pick<QueuedTask, 'id' | 'kind' | 'url' | 'site'> & { details?: TaskDetails };

/** A task as a collector is given it. Parsing drops the details that only the server needs. */
export function toCollectorTask({ id, kind, url, site, details = {} }: Order): Task {
  const isOwnSource = kind === 'list' && details.list === undefined;
  return task.parse({ ...details, id, kind: isOwnSource ? 'own-source' : kind, url, site });
}
