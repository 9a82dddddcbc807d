import * as z from 'zod';
import { articleInput, articleTitle, publicationTime } from './articles';
import { endpoint } from './endpoint';
import { instant, omissible, rejections, rowId, rowsOf, text, time, webAddress } from './fields';
import { collectedReading } from './readings';

/** What a site's counter needs besides the address and only the page tells: Sina's channel, say. */
export const counterKeys = z.record(text(40), text(200));
export type CounterKeys = z.infer<typeof counterKeys>;

const selector = omissible(text(500));

/** CSS selectors that correct what is found by itself. All but `links` are for an article's page. */
export const sourceSelectors = z.object({
  links: selector,
  title: selector,
  body: selector,
  time: selector,
  views: selector,
  comments: selector,
});
export type SourceSelectors = z.infer<typeof sourceSelectors>;

/** How the pages of one of the user's own sources are read. */
export const pageRules = z.object({
  selectors: sourceSelectors.optional(),
  /** The page is empty until its scripts run, so a browser loads it in an inactive tab. */
  inTab: z.boolean().optional(),
});
export type PageRules = z.infer<typeof pageRules>;

const taskBase = { id: rowId, url: webAddress };

/** A task names what to read. The collector's own adapters decide which requests that takes. */
export const task = z.discriminatedUnion('kind', [
  z.object({ ...taskBase, kind: z.literal('list'), site: z.string(), list: z.string() }),
  z.object({ ...taskBase, kind: z.literal('search'), site: z.string(), words: z.string() }),
  pageRules.extend({ ...taskBase, kind: z.literal('article') }),
  /** With a selector for a count it reads the article's page, and otherwise the site's counter. */
  pageRules.extend({
    ...taskBase,
    kind: z.literal('counter'),
    keys: counterKeys.optional(),
    /** It reads the first page of comments, and no figures. */
    commentsOnly: z.boolean().optional(),
  }),
  /** A feed, a sitemap, a list page or a Weibo topic, whichever is at the address. */
  pageRules.extend({
    ...taskBase,
    kind: z.literal('own-source'),
    /** For a preview: read the feed that a page offers in its place, where that is as good. */
    discover: z.boolean().optional(),
    keys: counterKeys.optional(),
  }),
]);
export type Task = z.infer<typeof task>;
export type TaskOf<Kind extends Task['kind']> = Extract<Task, { kind: Kind }>;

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
  /** The page is empty until its scripts run. */
  'needs-scripts',
  'not-article',
  'too-large',
  'redirect',
  /** The collector may not fetch this address. */
  'refused',
  /** robots.txt bars the server. */
  'robots',
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

export const taskFailure = z.object({
  cause: z.enum(FAILURE_CAUSES),
  message: text(500),
  retryAfterSeconds: z.number().nonnegative().optional(),
});
export type TaskFailure = z.infer<typeof taskFailure>;

export const MAX_SUMMARY_LENGTH = 3000;

/** An article that a list points to, whose page is worth fetching. */
export const listedArticle = z.object({
  url: webAddress,
  title: omissible(articleTitle),
  publishedAt: publicationTime,
  source: omissible(text(200)),
  /** A feed's own text, for when the page cannot be had. */
  summary: omissible(text(MAX_SUMMARY_LENGTH)),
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

/** What one of the user's own sources turned out to be. */
export const foundSource = z.object({
  format: z.enum(['feed', 'sitemap', 'page', 'topic']),
  /** The address to poll: the task's, or that of a feed that was discovered. */
  url: webAddress,
  title: omissible(text(200)),
  /** The feeds that a page offers. */
  feeds: z.array(webAddress).max(10).default([]),
});
export type FoundSource = z.input<typeof foundSource>;

export const MAX_COMMENTS = 50;
export const MAX_COMMENT_LENGTH = 2000;

/** It has no author, on purpose. */
export const readerComment = z.object({
  text: text(MAX_COMMENT_LENGTH),
  likes: z.int().nonnegative().optional(),
  postedAt: instant.optional(),
});
export type ReaderComment = z.infer<typeof readerComment>;

export const MAX_LIST_ROWS = 1000;

export const taskResult = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('done'),
    taskId: rowId,
    listed: z.array(listedArticle).max(MAX_LIST_ROWS).default([]),
    survey: listSurvey.optional(),
    found: foundSource.optional(),
    /** Its `url` differs from the task's after a redirect or a share link. */
    article: articleInput.optional(),
    counterKeys: counterKeys.optional(),
    comments: z
      .array(readerComment.extend({ postedAt: publicationTime }))
      .max(MAX_COMMENTS)
      .optional(),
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

export const renewTasks = endpoint({
  method: 'POST',
  path: '/api/v1/tasks/renew',
  summary: 'Keep a leased batch for another 45 seconds, while its first task runs long.',
  access: 'submit',
  body: z.object({ host: text(270), taskIds: z.array(z.int().positive()).max(200) }),
});

export const postTaskResults = endpoint({
  method: 'POST',
  path: '/api/v1/tasks/results',
  summary: 'Hand in the results of leased tasks. Safe to repeat, and to send late.',
  access: 'submit',
  body: z.object({
    /** The collector's clock as it sends, by which its times are corrected. */
    sentAt: time(),
    results: rowsOf(taskResult).max(200),
  }),
  reply: rejections,
});
