import { index, json, mysqlTable, text, varchar } from 'drizzle-orm/mysql-core';
import { utcTime, wholeNumber } from '../db/columns';

export const stories = mysqlTable(
  'stories',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    /** The most representative of its articles' titles, or the name that an analyst gave it. */
    title: varchar({ length: 1000 }).notNull(),
    keywords: json().$type<string[]>().notNull(),
    extract: text().notNull(),
    articleCount: wholeNumber().notNull(),
    /** The news times of its first and last article. */
    firstAt: utcTime().notNull(),
    lastAt: utcTime().notNull(),
  },
  (table) => [index('by_last').on(table.lastAt)],
);
export type Story = typeof stories.$inferSelect;

/** Each analysed article is in exactly one story. */
export const storyArticles = mysqlTable(
  'story_articles',
  {
    articleId: wholeNumber().primaryKey(),
    storyId: wholeNumber().notNull(),
  },
  (table) => [index('by_story').on(table.storyId)],
);

/** Where the id of a merged story leads: always straight to a story that exists. */
export const storyRedirects = mysqlTable(
  'story_redirects',
  {
    formerId: wholeNumber().primaryKey(),
    storyId: wholeNumber().notNull(),
  },
  (table) => [index('by_story').on(table.storyId)],
);
