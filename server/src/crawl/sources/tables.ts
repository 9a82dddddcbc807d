import type { Schedule } from '@newsvane/shared/api/sources';
import type {
  CounterKeys,
  FailureCause,
  FoundSource,
  SourceSelectors,
  TaskFailure,
} from '@newsvane/shared/api/tasks';
import { boolean, index, int, json, mysqlTable, text, varchar } from 'drizzle-orm/mysql-core';
import { digest, utcTime, wholeNumber } from '../../db/columns';

/** Something polled on a schedule: a site's packaged list or search, or an address of the user's. */
export const sources = mysqlTable(
  'sources',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    /** Of the site and list, or of the address, so that nothing is polled twice. */
    key: digest().notNull().unique(),
    /** An adapter's id, or the domain of the user's address. */
    site: varchar({ length: 255 }).notNull(),
    /** The id of a packaged list. */
    list: varchar({ length: 100 }),
    url: text(),
    /** What a keyword search asks its site for. */
    words: varchar({ length: 100 }),
    name: varchar({ length: 200 }),
    /** CSS selectors by what they find, to correct what is found automatically. */
    selectors: json().$type<SourceSelectors>(),
    /** The page is empty until its scripts run. */
    loadInTab: boolean().notNull().default(false),
    /** What the user's address turned out to be. */
    format: varchar({ length: 20 }).$type<FoundSource['format']>(),
    /** What a topic's last reading hands on to its next. */
    counterKeys: json().$type<CounterKeys>(),
    enabled: boolean().notNull().default(false),
    schedule: json().$type<Schedule>().notNull(),
    lastRunAt: utcTime(),
    /** Its last run that did not fail. */
    answeredAt: utcTime(),
    failureCause: varchar({ length: 20 }).$type<FailureCause>(),
    failureMessage: varchar({ length: 500 }),
    itemCount: int(),
    newestItemAt: utcTime(),
    /** Of its items, which tells a frozen list when they have no times. */
    fingerprint: varchar({ length: 40 }),
    unchangedSince: utcTime(),
    /** Why its first endpoint was passed over, when another answered. */
    fallback: json().$type<TaskFailure>(),
  },
  (table) => [index('by_site').on(table.site, table.enabled)],
);
export type StoredSource = typeof sources.$inferSelect;
