import type { CrawlSettings, CrawlState, PageOutcome } from '@newsvane/shared/api/crawls';
import type { Schedule } from '@newsvane/shared/api/sources';
import type { FailureCause } from '@newsvane/shared/api/tasks';
import { double, index, int, json, mysqlTable, text, varchar } from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { digest, utcTime, wholeNumber } from '../../db/columns';
import { archivedPages } from '../archive/tables';

/** One run. On a schedule, each run hands that schedule to the next. */
export const crawls = mysqlTable(
  'crawls',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    settings: json().$type<CrawlSettings>().notNull(),
    state: varchar({ length: 10 }).$type<CrawlState>().notNull(),
    schedule: json().$type<Schedule>(),
    nextRunAt: utcTime(),
    startedAt: utcTime().notNull(),
    finishedAt: utcTime(),
    /** The addresses that were still waiting when it ended. */
    unvisited: int().notNull().default(0),
  },
  (table) => [index('by_state').on(table.state), index('by_next_run').on(table.nextRunAt)],
);
export type StoredCrawl = typeof crawls.$inferSelect;

/** What came of each address. It outlives the task and the archived copy. */
export const crawledPages = mysqlTable(
  'crawled_pages',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    crawlId: wholeNumber()
      .notNull()
      .references(() => crawls.id, { onDelete: 'cascade' }),
    taskId: wholeNumber().notNull().unique(),
    url: text().notNull(),
    depth: int().notNull(),
    fetchedAt: utcTime().notNull(),
    outcome: varchar({ length: 20 }).$type<PageOutcome>().notNull(),
    title: varchar({ length: 1000 }),
    relevance: double(),
    failureCause: varchar({ length: 20 }).$type<FailureCause>(),
    failureMessage: varchar({ length: 500 }),
    /** Of a kept page's site, title and body, by which its copies are known. */
    contentDigest: digest(),
    articleId: wholeNumber().references(() => articles.id, { onDelete: 'set null' }),
    archiveId: wholeNumber().references(() => archivedPages.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('by_outcome').on(table.crawlId, table.outcome, table.failureCause),
    index('in_order').on(table.crawlId, table.id),
    index('by_content').on(table.contentDigest),
  ],
);
export type StoredCrawledPage = typeof crawledPages.$inferSelect;
