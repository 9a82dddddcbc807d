import { FIGURES } from '@newsvane/shared/api/figures';
import { bigint, index, mysqlTable, primaryKey, smallint, varchar } from 'drizzle-orm/mysql-core';
import { bytes, wholeNumber } from '../db/columns';

// Both tables are derived from the articles, their readings and their stories. Their times are
// milliseconds since 1970, which is how the arithmetic uses them.

const MEASURES = ['articles', ...FIGURES] as const;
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
    /** The period that holds the lives of its articles. */
    beginsAt: integer().notNull(),
    endsAt: integer().notNull(),
    content: bytes().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.id, table.part] }),
    index('by_end').on(table.endsAt, table.beginsAt, table.digest),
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
