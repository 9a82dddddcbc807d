import * as z from 'zod';
import { endpoint } from './endpoint';
import {
  addressWithoutLogin,
  idInAddress,
  idParams,
  instant,
  omissible,
  pageQuery,
  rowId,
  text,
  time,
  webAddress,
} from './fields';
import { schedule } from './sources';
import { FAILURE_CAUSES, taskFailure } from './tasks';

/** Calibrated on real articles: see docs/crawling.md. */
export const DEFAULT_THRESHOLD = 0.5;

/** Found anywhere in an address. `*` stands for any text. */
const patterns = z.array(text(200).min(1)).max(50).default([]);

export const crawlSettings = z.object({
  startUrls: z.array(addressWithoutLogin).min(1).max(100),
  /** How many links from a start address, which has depth 0. */
  depth: z.int().min(0).max(1000).default(2),
  maxPages: z.int().min(1).max(1_000_000).default(10_000),
  sameSite: z.boolean().default(true),
  /** When there are any, a link is followed only if it matches one. */
  include: patterns,
  exclude: patterns,
  concurrency: z.int().min(1).max(100).default(10),
  /** Between two requests to one host. A longer Crawl-delay in its robots.txt wins. */
  delayMs: z.int().min(0).max(600_000).default(1000),
  /** With a topic the crawl goes best-first, and keeps only the pages that are on it. */
  topic: omissible(text(500).regex(/[\p{L}\p{N}]/u, 'needs a word')),
  /** The least relevance that a kept page has: 4 × its title's cosine + its body's. */
  threshold: z.number().min(0).max(5).default(DEFAULT_THRESHOLD),
});
export type SentCrawlSettings = z.input<typeof crawlSettings>;
export type CrawlSettings = z.output<typeof crawlSettings>;

export const CRAWL_STATES = ['running', 'paused', 'done', 'cancelled'] as const;
export type CrawlState = (typeof CRAWL_STATES)[number];

export const PAGE_OUTCOMES = [
  'kept',
  'duplicate',
  'off-topic',
  'not-article',
  'redirected',
  'failed',
] as const;
export type PageOutcome = (typeof PAGE_OUTCOMES)[number];

export const failureGroup = z.object({
  cause: z.enum(FAILURE_CAUSES),
  count: z.number(),
  /** What one of them said. */
  message: z.string(),
});

export const crawlReport = z.object({
  /** Pages that count towards `maxPages`: all but redirects and what robots.txt barred. */
  fetched: z.number(),
  outcomes: z.record(z.enum(PAGE_OUTCOMES), z.number()),
  failures: z.array(failureGroup),
  /** Addresses found but not fetched: so far, or for good once it has ended. */
  unvisited: z.number(),
  elapsedMs: z.number(),
  /** Paused hosts on which it has pages waiting. `reason` is null for a pause by a user. */
  pausedHosts: z.array(
    z.object({ host: z.string(), until: instant.nullable(), reason: taskFailure.nullable() }),
  ),
});
export type CrawlReport = z.infer<typeof crawlReport>;

export const crawl = z.object({
  id: rowId,
  settings: crawlSettings,
  state: z.enum(CRAWL_STATES),
  /** Each run is a crawl of its own. The newest carries the schedule. */
  schedule: schedule.nullable(),
  nextRunAt: instant.nullable(),
  startedAt: instant,
  finishedAt: instant.nullable(),
  report: crawlReport,
});
export type Crawl = z.infer<typeof crawl>;

export const listCrawls = endpoint({
  method: 'GET',
  path: '/api/v1/crawls',
  summary: 'Crawls with their reports, newest first.',
  access: 'read',
  query: z.object(pageQuery(20, 100)),
  reply: z.object({ total: z.number(), crawls: z.array(crawl) }),
});

export const startCrawl = endpoint({
  method: 'POST',
  path: '/api/v1/crawls',
  summary: 'Start a crawl now, and with a schedule again and again.',
  access: 'edit',
  body: crawlSettings.extend({ schedule: schedule.optional() }),
  reply: crawl,
});

export const getCrawl = endpoint({
  method: 'GET',
  path: '/api/v1/crawls/:id',
  summary: 'One crawl with its report.',
  access: 'read',
  params: idParams,
  reply: crawl,
});

export const updateCrawl = endpoint({
  method: 'PATCH',
  path: '/api/v1/crawls/:id',
  summary: 'Pause, resume or cancel a crawl, or change its schedule; null ends the schedule.',
  access: 'edit',
  params: idParams,
  body: z.object({
    state: z.enum(['running', 'paused', 'cancelled']).optional(),
    schedule: schedule.nullable().optional(),
  }),
  reply: crawl,
});

export const deleteCrawl = endpoint({
  method: 'DELETE',
  path: '/api/v1/crawls/:id',
  summary: 'Delete a crawl that has ended, with its report and schedule. Its articles stay.',
  access: 'edit',
  params: idParams,
});

export const crawledPage = z.object({
  url: z.string(),
  depth: z.number(),
  outcome: z.enum(PAGE_OUTCOMES),
  title: z.string().nullable(),
  /** Null without a topic. */
  relevance: z.number().nullable(),
  failure: taskFailure.nullable(),
  fetchedAt: instant,
  articleId: rowId.nullable(),
  /** Null once the archived copy has been pruned. */
  archiveId: rowId.nullable(),
});
export type CrawledPage = z.infer<typeof crawledPage>;

export const listCrawledPages = endpoint({
  method: 'GET',
  path: '/api/v1/crawls/:id/pages',
  summary: "A crawl's pages, in the order in which they were fetched.",
  access: 'read',
  params: idParams,
  query: z.object({ outcome: z.enum(PAGE_OUTCOMES).optional(), ...pageQuery(50, 1000) }),
  reply: z.object({ total: z.number(), pages: z.array(crawledPage) }),
});

export const downloadCrawlIndex = endpoint({
  method: 'GET',
  path: '/api/v1/crawls/:id/index.csv',
  summary: "The index of a crawl's pages, as a CSV file.",
  access: 'read',
  params: idParams,
});

const archiveFilter = z.object({
  crawlId: idInAddress.optional(),
  articleId: idInAddress.optional(),
  url: omissible(webAddress),
  from: omissible(time()),
  to: omissible(time()),
});
export type ArchiveFilter = z.output<typeof archiveFilter>;

const archivedPage = z.object({
  id: rowId,
  url: z.string(),
  fetchedAt: instant,
  /** Null when it came through a proxy. */
  ip: z.string().nullable(),
  status: z.number(),
  /** In bytes, uncompressed. */
  length: z.number(),
  articleId: rowId.nullable(),
});

// The archive is not for viewers: it holds the addresses of feeds, which may carry a token.
export const listArchivedPages = endpoint({
  method: 'GET',
  path: '/api/v1/archive',
  summary: 'The pages that the server fetched, newest first.',
  access: 'edit',
  query: archiveFilter.extend(pageQuery(50, 1000)),
  reply: z.object({ total: z.number(), pages: z.array(archivedPage) }),
});

export const viewArchivedPage = endpoint({
  method: 'GET',
  path: '/api/v1/archive/:id/view',
  summary: 'An archived page for a tab or a frame. It runs no script and loads nothing.',
  access: 'edit',
  params: idParams,
});

export const downloadWarc = endpoint({
  method: 'GET',
  path: '/api/v1/archive/pages.warc.gz',
  summary: 'Archived pages as a WARC 1.1 file.',
  access: 'edit',
  query: archiveFilter,
});

export const extractAgain = endpoint({
  method: 'POST',
  path: '/api/v1/archive/extract',
  summary: 'Extract archived pages again, some at a time: repeat with `after` until it is null.',
  access: 'edit',
  body: archiveFilter.extend({ after: z.int().nonnegative().default(0) }),
  reply: z.object({ pages: z.number(), articles: z.number(), after: z.number().nullable() }),
});
