import { FIGURES } from '@newsvane/shared/api/figures';
import {
  bigint,
  double,
  index,
  longtext,
  mysqlTable,
  primaryKey,
  varchar,
} from 'drizzle-orm/mysql-core';
import { wholeNumber } from '../db/columns';

// All three tables are derived from the articles, their readings and their stories. Their times are
// milliseconds since 1970, which is how the arithmetic uses them.

const MEASURES = ['articles', ...FIGURES] as const;
export type Measure = (typeof MEASURES)[number];

function integer(): ReturnType<typeof bigint<'number'>> {
  return bigint({ mode: 'number' });
}

/** Each article's readings in one row, from which every curve, total and index is worked out. */
export const articleTracks = mysqlTable(
  'article_tracks',
  {
    articleId: wholeNumber().primaryKey(),
    storyId: wholeNumber(),
    site: varchar({ length: 255 }).notNull(),
    newsTime: integer().notNull(),
    endsAt: integer().notNull(),
    /** `Measurements` as JSON; null for an article with no readings. */
    measurements: longtext(),
  },
  (table) => [
    index('by_story').on(table.storyId),
    index('by_end').on(table.endsAt, table.newsTime, table.site, table.storyId),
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

/** The most that a story can score in any period, so that a ranking reads only likely leaders. */
export const storyCeilings = mysqlTable(
  'story_ceilings',
  {
    storyId: wholeNumber().notNull(),
    site: varchar({ length: 255 }).notNull(),
    measure: varchar({ length: 16, enum: MEASURES }).notNull(),
    /** The site whose norm turns `indexCeiling` into points; empty when it is in points. */
    normSite: varchar({ length: 255 }).notNull(),
    indexCeiling: double().notNull(),
    /** For a ranking by this measure alone. */
    ownCeiling: double().notNull(),
    beginsAt: integer().notNull(),
    endsAt: integer().notNull(),
  },
  (table) => {
    const rest = [table.storyId, table.beginsAt, table.endsAt] as const;
    return [
      primaryKey({ columns: [table.storyId, table.site, table.measure] }),
      index('by_index').on(table.measure, table.normSite, table.indexCeiling, ...rest),
      index('by_own').on(table.measure, table.ownCeiling, ...rest),
    ];
  },
);
export type StoryCeiling = typeof storyCeilings.$inferSelect;
