import type { QueuedTask } from '../queue/tables';

/** The address of a user's own source may carry a token, and anyone who reads sees the monitor. */
export function shownAddress(task: Pick<QueuedTask, 'kind' | 'url' | 'details'>): string {
  const isOwnSource = task.kind === 'list' && task.details.list === undefined;
  return isOwnSource ? new URL(task.url).origin : task.url;
}
