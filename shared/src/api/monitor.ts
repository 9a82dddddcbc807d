import * as z from 'zod';
import { failureGroup } from './crawls';
import { endpoint } from './endpoint';
import { idInAddress, instant, pageQuery, rowId, text } from './fields';
import { FAILURE_CAUSES, taskFailure } from './tasks';

export const TASK_STATES = ['waiting', 'running', 'done', 'failed'] as const;
export type TaskState = (typeof TASK_STATES)[number];

/** A `list` is the run of any source. A `page` belongs to a crawl, and only the server fetches it. */
export const TASK_KINDS = ['list', 'search', 'article', 'counter', 'page'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

const host = text(270).min(1);

export const hostStatus = z.object({
  host: z.string(),
  state: z.enum(['idle', 'busy', 'paused']),
  /** The usual time between two of its requests. */
  delayMs: z.number(),
  waiting: z.number(),
  /** Of those, the ones that the server may not fetch. */
  waitingForBrowser: z.number(),
  pause: z
    .object({
      /** Null, as is `reason`, for a pause by a user, which lasts until it is resumed. */
      until: instant.nullable(),
      reason: taskFailure.nullable(),
      /** False when only the server was shut out. */
      includesBrowsers: z.boolean(),
    })
    .nullable(),
});
export type HostStatus = z.infer<typeof hostStatus>;

/** A host that a collector holds now. A collector may hold several. */
export const activeLease = z.object({
  collector: z.object({
    kind: z.enum(['browser', 'server', 'crawl']),
    name: z.string(),
    crawlId: rowId.nullable(),
  }),
  host: z.string(),
  since: instant,
  taskCount: z.number(),
  /** The first few of its batch. */
  urls: z.array(z.string()),
});
export type ActiveLease = z.infer<typeof activeLease>;

export const getMonitor = endpoint({
  method: 'GET',
  path: '/api/v1/monitor',
  summary: 'What the collectors are doing now.',
  access: 'read',
  reply: z.object({
    /** False when this server was started with NEWSVANE_COLLECT=off, so that crawls wait. */
    serverCollects: z.boolean(),
    /** `waiting` includes tasks set for later. Finished ones count until they are pruned. */
    queues: z.record(z.enum(TASK_STATES), z.number()),
    /** Tasks done in each of the last 30 minutes. The last entry is the 60 seconds just past. */
    pagesPerMinute: z.array(z.number()),
    leases: z.array(activeLease),
    /** Paused ones first, then those with the most waiting; at most 200. */
    hosts: z.array(hostStatus),
    failures: z.array(failureGroup),
  }),
});

export const queuedTask = z.object({
  id: rowId,
  kind: z.enum(TASK_KINDS),
  url: z.string(),
  host: z.string(),
  crawlId: rowId.nullable(),
  state: z.enum(TASK_STATES),
  browserOnly: z.boolean(),
  dueAt: instant,
  /** When it came into its state. */
  changedAt: instant,
  failures: z.number(),
  /** The last one, also of a task that waits to be tried again. */
  failure: taskFailure.nullable(),
});
export type QueuedTaskSummary = z.infer<typeof queuedTask>;

const taskFilter = z.object({
  host: host.optional(),
  cause: z.enum(FAILURE_CAUSES).optional(),
  crawlId: idInAddress.optional(),
});

const taskSelection = taskFilter.extend({ ids: z.array(rowId).max(1000).optional() });
export type TaskSelection = z.output<typeof taskSelection>;

export const listTasks = endpoint({
  method: 'GET',
  path: '/api/v1/monitor/tasks',
  summary: 'The tasks of one queue, the latest to enter it first.',
  access: 'read',
  query: taskFilter.extend({ state: z.enum(TASK_STATES), ...pageQuery(50, 200) }),
  reply: z.object({ total: z.number(), tasks: z.array(queuedTask) }),
});

export const retryTasks = endpoint({
  method: 'POST',
  path: '/api/v1/monitor/retry',
  summary: 'Queue failed tasks again: all that match. A finished crawl runs again for its own.',
  access: 'edit',
  body: taskSelection,
  reply: z.object({ count: z.number() }),
});

export const cancelTasks = endpoint({
  method: 'POST',
  path: '/api/v1/monitor/cancel',
  summary: 'Give up the waiting articles and counters that match. They can be retried.',
  access: 'edit',
  body: taskSelection,
  reply: z.object({ count: z.number() }),
});

export const pauseHost = endpoint({
  method: 'POST',
  path: '/api/v1/monitor/pause',
  summary: 'Lease nothing more on a host until it is resumed.',
  access: 'edit',
  body: z.object({ host }),
});

export const resumeHost = endpoint({
  method: 'POST',
  path: '/api/v1/monitor/resume',
  summary: "End a host's pause, whoever began it.",
  access: 'edit',
  body: z.object({ host }),
});
