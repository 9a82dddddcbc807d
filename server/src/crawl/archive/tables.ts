import type { PageRules } from '@newsvane/shared/api/tasks';
import { index, int, json, mysqlTable, smallint, text, varchar } from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { bytes, digest, utcTime, wholeNumber } from '../../db/columns';

/** What a page had to be in order to be kept, and how it was to be read. */
export interface Wanted extends Pick<PageRules, 'selectors'> {
  topic?: string;
  threshold?: number;
}

/** What the server fetched, as it came. Deleting an article deletes its pages. */
export const archivedPages = mysqlTable(
  'archived_pages',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    url: text().notNull(),
    urlDigest: digest().notNull(),
    fetchedAt: utcTime().notNull(),
    ip: varchar({ length: 45 }),
    status: smallint().notNull(),
    headers: json().$type<Record<string, string>>().notNull(),
    /** Of the body before it is compressed. */
    length: int().notNull(),
    /** Brotli. */
    body: bytes().notNull(),
    articleId: wholeNumber().references(() => articles.id, { onDelete: 'cascade' }),
    /** Null for what is not extracted again: a list, a duplicate, an article's later page. */
    wanted: json().$type<Wanted>(),
  },
  (table) => [index('by_url').on(table.urlDigest), index('by_time').on(table.fetchedAt)],
);
export type StoredPage = typeof archivedPages.$inferSelect;
export type NewPage = typeof archivedPages.$inferInsert;
