import type { Trigger } from '@newsvane/shared/api/alerts';
import { TONES } from '@newsvane/shared/api/marks';
import type { WatchOptions } from '@newsvane/shared/api/watches';
import {
  boolean,
  index,
  json,
  mysqlTable,
  primaryKey,
  text,
  varchar,
} from 'drizzle-orm/mysql-core';
import type { Item } from '../channels/message';
import type { Owner } from '../channels/owner';
import { channels } from '../channels/tables';
import { digest, utcTime, wholeNumber } from '../db/columns';

export const watches = mysqlTable(
  'watches',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    owner: varchar({ length: 40 }).$type<Owner>().notNull(),
    /** A watch has either a query, or a story that it follows, which may since have been merged. */
    query: text(),
    storyId: wholeNumber(),
    options: json().$type<WatchOptions>().notNull(),
    /** Counts edits, so that the matcher can tell when its memory is out of date. */
    revision: wholeNumber().notNull().default(0),
    /** Articles up to this one were there before it began to watch, and are no news to it. */
    afterArticleId: wholeNumber().notNull(),
    feedDigest: digest().unique(),
    nextDigestAt: utcTime(),
    createdAt: utcTime().notNull(),
  },
  (table) => [index('by_owner').on(table.owner), index('by_digest').on(table.nextDigestAt)],
);
export type StoredWatch = typeof watches.$inferSelect;

export const watchChannels = mysqlTable(
  'watch_channels',
  {
    watchId: wholeNumber().notNull(),
    channelId: wholeNumber()
      .notNull()
      .references(() => channels.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.watchId, table.channelId] })],
);

/** The keyword searches that a watch uses. Watches with the same words share a source. */
export const watchSources = mysqlTable(
  'watch_sources',
  { watchId: wholeNumber().notNull(), sourceId: wholeNumber().notNull() },
  (table) => [
    primaryKey({ columns: [table.watchId, table.sourceId] }),
    index('by_source').on(table.sourceId),
  ],
);

/** How far a story has gone on each trigger: 1 once it is met, and one more at each escalation. */
export type Levels = Partial<Record<Trigger, number>>;

/** Recent articles that a watch has matched, with what its owner has been told of them. */
export const watchMatches = mysqlTable(
  'watch_matches',
  {
    watchId: wholeNumber().notNull(),
    articleId: wholeNumber().notNull(),
    matchedAt: utcTime().notNull(),
    /** It was fresh, and arrived while the watch was watching. */
    isNews: boolean().notNull(),
    isUnread: boolean().notNull(),
    awaitsDigest: boolean().notNull(),
    /** Kept with articles and not with stories, so that no regrouping can tell the same again. */
    told: json().$type<Levels>(),
    /** Something happened in its story, which is to be judged at this time. */
    dueAt: utcTime(),
  },
  (table) => [
    primaryKey({ columns: [table.watchId, table.articleId] }),
    index('by_article').on(table.articleId),
    index('by_due').on(table.dueAt),
  ],
);
export type WatchMatch = typeof watchMatches.$inferSelect;

/** Recent articles that came in a file. However fresh they look, they are an archive. */
export const mutedArticles = mysqlTable('muted_articles', {
  articleId: wholeNumber().primaryKey(),
  mutedAt: utcTime().notNull(),
});

export const watchMarks = mysqlTable(
  'watch_marks',
  {
    watchId: wholeNumber().notNull(),
    subject: varchar({ length: 10, enum: ['story', 'article'] }).notNull(),
    /** A story's id may since have been merged into another. */
    subjectId: wholeNumber().notNull(),
    tone: varchar({ length: 20, enum: TONES }),
    handled: boolean().notNull(),
    markedAt: utcTime().notNull(),
  },
  (table) => [primaryKey({ columns: [table.watchId, table.subject, table.subjectId] })],
);

export const alerts = mysqlTable(
  'alerts',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    owner: varchar({ length: 40 }).$type<Owner>().notNull(),
    /** Null for the notice of a broken source. */
    watchId: wholeNumber(),
    item: json().$type<Item>().notNull(),
    createdAt: utcTime().notNull(),
  },
  (table) => [index('by_owner').on(table.owner), index('by_watch').on(table.watchId)],
);

/** Sources that are not working. A row goes when its source recovers. */
export const brokenSources = mysqlTable('broken_sources', {
  sourceId: wholeNumber().primaryKey(),
  since: utcTime().notNull(),
  isTold: boolean().notNull(),
});
