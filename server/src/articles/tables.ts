import {
  boolean,
  index,
  int,
  json,
  mysqlTable,
  primaryKey,
  text,
  varchar,
} from 'drizzle-orm/mysql-core';
import { compressedText, digest, utcTime, wholeNumber } from '../db/columns';

/** All but the text, so that lists and rankings read narrow rows. */
export const articles = mysqlTable(
  'articles',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    url: text(),
    title: varchar({ length: 1000 }).notNull(),
    /** An adapter's id, else the address's domain, else `source`, else empty. */
    site: varchar({ length: 255 }).notNull(),
    source: varchar({ length: 200 }),
    author: varchar({ length: 200 }),
    /** The `id` that it first came with. */
    externalId: varchar({ length: 200 }),
    publishedAt: utcTime(),
    /** When it was stored, or its earliest reading if that is older. */
    firstSeenAt: utcTime().notNull(),
    /** The earlier of `publishedAt` and `firstSeenAt`. Stories and trends go by this. */
    newsTime: utcTime().notNull(),
    takenDownAt: utcTime(),
    /** False for a bare headline, which has no row in `article_texts`. */
    hasBody: boolean().notNull(),
    /** Of the title and body, to tell an edit from a repeat. */
    contentDigest: digest().notNull(),
    /** Nothing but captures supplied it, so undoing them all removes it. */
    onlyCaptured: boolean().notNull(),
    /** The alias that it was created under, by which the ids of a bulk insert are read back. */
    firstAlias: digest().notNull().unique(),
  },
  (table) => [
    index('by_time').on(table.newsTime, table.site),
    index('by_site').on(table.site, table.newsTime),
  ],
);
export type Article = typeof articles.$inferSelect;

export const articleTexts = mysqlTable('article_texts', {
  articleId: wholeNumber().primaryKey(),
  /** Paragraphs, one a line. */
  body: compressedText().notNull(),
  images: json().$type<string[]>(),
});

/** Each name that an article is known by. */
export const articleAliases = mysqlTable(
  'article_aliases',
  {
    alias: digest().primaryKey(),
    articleId: wholeNumber().notNull(),
  },
  (table) => [index('by_article').on(table.articleId)],
);

/** What an article said before it was edited. */
export const articleRevisions = mysqlTable(
  'article_revisions',
  {
    articleId: wholeNumber().notNull(),
    contentDigest: digest().notNull(),
    replacedAt: utcTime().notNull(),
    title: varchar({ length: 1000 }).notNull(),
    body: compressedText().notNull(),
  },
  (table) => [primaryKey({ columns: [table.articleId, table.contentDigest] })],
);

/** An article's public figures at one time. A null figure is unknown. */
export const readings = mysqlTable(
  'readings',
  {
    articleId: wholeNumber().notNull(),
    observedAt: utcTime().notNull(),
    /** The list that `heat` and `rank` belong to; empty when the reading has neither. */
    list: varchar({ length: 255 }).notNull(),
    views: wholeNumber(),
    comments: wholeNumber(),
    participants: wholeNumber(),
    likes: wholeNumber(),
    topicViews: wholeNumber(),
    heat: wholeNumber(),
    rank: int({ unsigned: true }),
  },
  (table) => [primaryKey({ columns: [table.articleId, table.observedAt, table.list] })],
);
export type Reading = typeof readings.$inferSelect;
