import type { TaskKind, TaskState } from '@newsvane/shared/api/monitor';
import type { CounterKeys, FailureCause, PageRules } from '@newsvane/shared/api/tasks';
import {
  boolean,
  double,
  index,
  int,
  json,
  mysqlTable,
  text,
  varchar,
} from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { digest, utcTime, wholeNumber } from '../../db/columns';

/** What a task carries besides its address. Each kind uses its own few. */
export interface TaskDetails extends PageRules {
  /** A list's id within its site. */
  list?: string;
  /** What a search asks for. */
  words?: string;
  commentsOnly?: boolean;
  /** What a list said of an article, for what its page leaves out. */
  listed?: { publishedAt?: string; source?: string };
  /** A feed's own copy of an article, for when its page cannot be had. */
  entry?: { title: string; summary?: string };
  keys?: CounterKeys;
  /** A counter's last reading: when, and its figures added up. */
  last?: { at: number; total: number };
  /** How a crawl came to a page. */
  trail?: Trail;
}

export interface Trail {
  /** The shape of the address that linked here. */
  from?: string;
  /** How many pages in a row led here without giving an article. */
  barren: number;
  /** The addresses that redirected here. */
  redirects?: string[];
}

/** The pace and the state of one host, which all collectors share. */
export const hosts = mysqlTable('hosts', {
  host: varchar({ length: 270 }).primaryKey(),
  /** The end of its lease, or else the earliest time for its next request. */
  freeAt: utcTime().notNull(),
  leaseId: wholeNumber(),
  /** Who holds the lease: a credential, or null for the server. */
  collectorId: wholeNumber(),
  collectorName: varchar({ length: 200 }),
  /** Until then crawls stand back, since a source is waiting for its turn. */
  wantedUntil: utcTime(),
  /** The earliest time for its next keyword search, which sites allow less often than pages. */
  searchesAt: utcTime(),
  /** What its robots.txt asks for. */
  crawlDelayMs: int().notNull().default(0),
  /** Failures in a row that speak of the host and not of one page. */
  strikes: int().notNull().default(0),
  pausedUntil: utcTime(),
  /** Null in a pause that a user asked for. */
  pauseCause: varchar({ length: 20 }).$type<FailureCause>(),
  pauseMessage: varchar({ length: 500 }),
  /** A host that shuts the server out may still welcome a browser. */
  pausesBrowsers: boolean().notNull().default(false),
});
export type Host = typeof hosts.$inferSelect;

/** Tasks that the same collectors may take. A lease looks at these few rows, not at the queue. */
export const lanes = mysqlTable(
  'lanes',
  {
    id: digest().primaryKey(),
    host: varchar({ length: 270 }).notNull(),
    /** What a browser must have been granted: an adapter's id, else a host name. */
    site: varchar({ length: 255 }).notNull(),
    kind: varchar({ length: 20 }).$type<TaskKind>().notNull(),
    crawlId: wholeNumber(),
    browserOnly: boolean().notNull(),
    /** No task of the lane is due before this. Null when none is waiting. */
    dueAt: utcTime(),
  },
  (table) => [index('by_due').on(table.crawlId, table.dueAt)],
);
export type Lane = typeof lanes.$inferSelect;

export const tasks = mysqlTable(
  'tasks',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    /** Keeps the same work from being queued twice. A task that recurs hands it to its next run. */
    key: digest().unique(),
    laneId: digest().notNull(),
    url: text().notNull(),
    details: json().$type<TaskDetails>().notNull(),
    state: varchar({ length: 10 }).$type<TaskState>().notNull(),
    /** A crawl takes its lowest first. Every other task has 0 and goes by `dueAt`. */
    priority: double().notNull(),
    /** Links between a crawl's start and this page. */
    depth: int().notNull(),
    dueAt: utcTime().notNull(),
    /** When it came into its state. */
    changedAt: utcTime().notNull(),
    leaseId: wholeNumber(),
    failures: int().notNull().default(0),
    failureCause: varchar({ length: 20 }).$type<FailureCause>(),
    failureMessage: varchar({ length: 500 }),
    sourceId: wholeNumber(),
    articleId: wholeNumber().references(() => articles.id, { onDelete: 'cascade' }),
  },
  (table) => [
    index('in_turn').on(table.laneId, table.state, table.priority, table.dueAt),
    index('by_state').on(table.state, table.changedAt),
  ],
);

/** A task together with what its lane says of it. */
export type QueuedTask = typeof tasks.$inferSelect & Omit<Lane, 'id' | 'dueAt'>;

/** When a browser last asked for a site's tasks. The server takes the other sites' at once. */
export const siteGrants = mysqlTable('site_grants', {
  site: varchar({ length: 255 }).primaryKey(),
  askedAt: utcTime().notNull(),
});
