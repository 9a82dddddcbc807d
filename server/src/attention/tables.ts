import { FIGURES } from '@newsvane/shared/api/figures';
import {
  bigint,
  double,
  index,
  mysqlTable,
  primaryKey,
  smallint,
  varchar,
} from 'drizzle-orm/mysql-core';
import { bytes, wholeNumber } from '../db/columns';

// These tables are derived from the articles, their readings and their stories. Their times are
// milliseconds since 1970, which is how the arithmetic uses them.

const MEASURES = ['story', 'articles', ...FIGURES] as const;
export type Measure = (typeof MEASURES)[number];

function integer(): ReturnType<typeof bigint<'number'>> {
  return bigint({ mode: 'number' });
}

/** The readings of neighbouring articles, from which every curve, total and index is worked out. */
export const trackBlocks = mysqlTable(
  'track_blocks',
  {
    id: wholeNumber().notNull(),
    /** A packed `Block` that is too large for one statement is cut into several. */
    part: smallint().notNull(),
    /** Of all its parts together. */
    digest: wholeNumber().notNull(),
    content: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.id, table.part] })],
);

/** Finds the tracks of a story, or of a period. */
export const articleTracks = mysqlTable(
  'article_tracks',
  {
    /** 0 until it has a story. */
    storyId: wholeNumber().notNull(),
    articleId: wholeNumber().notNull().unique(),
    site: varchar({ length: 255 }).notNull(),
    newsTime: integer().notNull(),
    endsAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.storyId, table.articleId] }),
    index('by_end').on(table.endsAt, table.newsTime, table.site),
  ],
);

/** Sums over a site's articles. They are whole numbers, so taking one out again is exact. */
export const siteHours = mysqlTable(
  'site_hours',
  {
    measure: varchar({ length: 16, enum: MEASURES }).notNull(),
    hour: integer().notNull(),
    site: varchar({ length: 255 }).notNull(),
    amount: integer().notNull(),
    /** Each article's amount times the binary logarithm of its hourly pace. */
    amountByPace: integer().notNull(),
    measuredMs: integer().notNull(),
    /** How many articles were first measured for the day in this hour. */
    articleDays: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.measure, table.hour, table.site] }),
    index('by_site').on(table.measure, table.site, table.hour),
  ],
);
export type SiteHour = typeof siteHours.$inferSelect;

/**
 * The most that a story can score in a period that overlaps a row's, so that a ranking reads only
 * likely leaders. A story has rows for each figure of each site, for each site (`articles`), and for
 * itself (`story`, with an empty site). A lone article with no readings has none: it scores one.
 */
export const storyCeilings = mysqlTable(
  'story_ceilings',
  {
    storyId: wholeNumber().notNull(),
    measure: varchar({ length: 16, enum: MEASURES }).notNull(),
    site: varchar({ length: 255 }).notNull(),
    beginsAt: integer().notNull(),
    endsAt: integer().notNull(),
    /** The whole story's index, in the unit of the row's figure or else in points. */
    indexCeiling: double().notNull(),
    /** The whole story's growth in the row's figure, or else its number of articles. */
    ownCeiling: double().notNull(),
  },
  (table) => {
    const rest = [table.storyId, table.endsAt] as const;
    return [
      primaryKey({ columns: [table.storyId, table.measure, table.site, table.beginsAt] }),
      index('by_index').on(table.measure, table.site, table.indexCeiling, ...rest),
      index('by_own').on(table.measure, table.ownCeiling, ...rest),
    ];
  },
);
export type StoryCeiling = typeof storyCeilings.$inferSelect;
