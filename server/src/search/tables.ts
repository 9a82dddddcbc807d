import { bigint, int, longtext, mysqlTable } from 'drizzle-orm/mysql-core';
import { bytes, wholeNumber } from '../db/columns';

// The index is derived from the articles. A segment indexes many of them and never changes, except
// that articles which were since edited or deleted are struck off.

export const searchSegments = mysqlTable('search_segments', {
  id: wholeNumber().autoincrement().primaryKey(),
  /** How many symbols its remaining articles have, by which segments are chosen for merging. */
  size: bigint({ mode: 'number' }).notNull(),
  /** The ids of the articles that are struck off, with commas. */
  struck: longtext().notNull(),
  /** Its `Catalogue`, as JSON. */
  catalogue: longtext().notNull(),
});

/** The segments' postings, cut into equal pages. */
export const searchPages = mysqlTable('search_pages', {
  /** As `pageId` makes it. */
  id: wholeNumber().primaryKey(),
  content: bytes().notNull(),
});

/** The segment in which each article is current. */
export const searchArticles = mysqlTable('search_articles', {
  articleId: wholeNumber().primaryKey(),
  segmentId: wholeNumber().notNull(),
  size: int({ unsigned: true }).notNull(),
});
