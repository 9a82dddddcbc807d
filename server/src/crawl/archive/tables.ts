import { index, int, json, mysqlTable, smallint, text, varchar } from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { bytes, digest, utcTime, wholeNumber } from '../../db/columns';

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
    /**
     * Set on a page that could have given an article: the topic that it must be on, if any. Such a
     * page can be extracted again; a list or an article's later page cannot.
     */
    wanted: json().$type<{ topic?: string; threshold?: number }>(),
  },
  (table) => [index('by_url').on(table.urlDigest), index('by_time').on(table.fetchedAt)],
);
export type StoredPage = typeof archivedPages.$inferSelect;
export type NewPage = typeof archivedPages.$inferInsert;
