import * as z from 'zod';
import { articleInput, articleTitle, publicationTime } from './articles';
import { endpoint } from './endpoint';
import { omissible, rejections, rowId, text, time, webAddress } from './fields';
import { collectedReading } from './readings';

/** What a site's counter needs besides the address and only the page tells: Sina's channel, say. */
export const counterKeys = z.record(text(40), text(200));
export type CounterKeys = z.infer<typeof counterKeys>;

const taskBase = { id: rowId, url: webAddress };

/** A task names what to read. The collector's own adapters decide which requests that takes. */
export const task = z.discriminatedUnion('kind', [
  z.object({ ...taskBase, kind: z.literal('list'), site: z.string(), list: z.string() }),
  z.object({ ...taskBase, kind: z.literal('article') }),
  z.object({ ...taskBase, kind: z.literal('counter'), keys: counterKeys.optional() }),
]);
export type Task = z.infer<typeof task>;

export const FAILURE_CAUSES = [
  'network',
  'timeout',
  /** 404, 410, or a page that says that the article was deleted. */
  'gone',
  'forbidden',
  'throttled',
  'server-error',
  'login',
  'captcha',
  /** The reply is not in the form that the adapter knows. */
  'format',
  'empty',
  'not-article',
  'too-large',
  'redirect',
  /** The collector may not fetch this address. */
  'refused',
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export const taskFailure = z.object({
  cause: z.enum(FAILURE_CAUSES),
  message: text(500),
  retryAfterSeconds: z.number().nonnegative().optional(),
});
export type TaskFailure = z.infer<typeof taskFailure>;

/** An article that a list points to, whose page is worth fetching. */
export const listedArticle = z.object({
  url: webAddress,
  title: omissible(articleTitle),
  publishedAt: publicationTime,
  source: omissible(text(200)),
});
export type ListedArticle = z.input<typeof listedArticle>;

/** What tells a healthy list from one that answers but has stopped moving. */
export const listSurvey = z.object({
  /** Hot-list entries included, which are not in `listed`. */
  itemCount: z.int().nonnegative(),
  newestItemAt: publicationTime,
  /** Equal in two runs when nothing changed: the sign of a frozen list whose rows have no times. */
  fingerprint: text(40),
  /** Why the first endpoint was passed over, when another answered. */
  fallback: taskFailure.optional(),
});
export type ListSurvey = z.input<typeof listSurvey>;

export const MAX_LIST_ROWS = 1000;

export const taskResult = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('done'),
    taskId: rowId,
    listed: z.array(listedArticle).max(MAX_LIST_ROWS).default([]),
    survey: listSurvey.optional(),
    /** Its `url` differs from the task's after a redirect or a share link. */
    article: articleInput.optional(),
    counterKeys: counterKeys.optional(),
    readings: z.array(collectedReading).max(MAX_LIST_ROWS).default([]),
  }),
  z.object({ outcome: z.literal('failed'), taskId: rowId, failure: taskFailure }),
]);
export type SentTaskResult = z.input<typeof taskResult>;
export type TaskResult = z.output<typeof taskResult>;

export const leaseTasks = endpoint({
  method: 'POST',
  path: '/api/v1/tasks/lease',
  summary: 'Lease the due tasks of the sites that this collector may fetch from.',
  access: 'submit',
  body: z.object({
    /** Adapters' ids, and the hosts of the user's own sources. */
    sites: z.array(text(255)).max(1000),
  }),
  reply: z.object({
    /** Batches run side by side. Within one, requests are `delayMs` apart. */
    batches: z.array(z.object({ host: z.string(), delayMs: z.number(), tasks: z.array(task) })),
    /** A task not begun by then is left out of the results, and goes back to the queue. */
    finishWithinMs: z.number(),
  }),
});

export const postTaskResults = endpoint({
  method: 'POST',
  path: '/api/v1/tasks/results',
  summary: 'Hand in the results of leased tasks. Safe to repeat, and to send late.',
  access: 'submit',
  body: z.object({
    /** The collector's clock as it sends, by which its times are corrected. */
    sentAt: time(),
    /** Each is a `taskResult`. */
    results: z.array(z.unknown()).max(200),
  }),
  reply: rejections,
});
