import type { Vocabulary } from '@newsvane/shared/api/words';
import {
  boolean,
  double,
  index,
  json,
  mysqlTable,
  text,
  tinyint,
  varchar,
} from 'drizzle-orm/mysql-core';
import { compressedText, digest, utcTime, wholeNumber } from '../db/columns';

export const stories = mysqlTable(
  'stories',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    /** The most representative of its articles' titles, or the name that an analyst gave it. */
    title: varchar({ length: 1000 }).notNull(),
    isNamed: boolean().notNull().default(false),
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
    /** An analyst corrected the story while this article was in it, so analysis leaves it there. */
    settled: boolean().notNull().default(false),
    /** Of the first match that joined it to others. Null while alone, or once moved by hand. */
    score: double(),
  },
  (table) => [index('by_story').on(table.storyId)],
);

/** Where the id of a merged story leads: always straight to a story that exists. */
export const storyRedirects = mysqlTable(
  'story_redirects',
  {
    formerId: wholeNumber().primaryKey(),
    storyId: wholeNumber().notNull(),
    /** The merged story's most typical article, which the link follows if the two part again. */
    articleId: wholeNumber(),
  },
  (table) => [index('by_story').on(table.storyId), index('by_article').on(table.articleId)],
);

/** Each article as the matcher last read it. The article itself may since have changed or gone. */
export const articleTerms = mysqlTable(
  'article_terms',
  {
    articleId: wholeNumber().primaryKey(),
    newsTime: utcTime().notNull(),
    site: varchar({ length: 255 }).notNull(),
    title: varchar({ length: 1000 }).notNull(),
    contentDigest: digest().notNull(),
    generation: wholeNumber().notNull(),
    /** As `encodeWording` writes it. */
    wording: compressedText().notNull(),
  },
  (table) => [index('by_time').on(table.newsTime)],
);

/** One row, which whoever changes stories locks first. */
export const storyLedger = mysqlTable('story_ledger', {
  id: tinyint().primaryKey(),
  /** Counts corrections, so that the assigner can tell when its memory is out of date. */
  revision: wholeNumber().notNull().default(0),
  /** Counts re-analyses. An article read in an earlier generation is due to be grouped afresh. */
  generation: wholeNumber().notNull().default(0),
  /** An id is never used twice, so that an old link cannot lead to another event. */
  lastStoryId: wholeNumber().notNull().default(0),
  vocabulary: json().$type<Vocabulary>(),
});
