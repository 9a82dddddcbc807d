import { REPORT_FORMATS, type ScheduleFields } from '@newsvane/shared/api/reports';
import { boolean, index, json, mysqlTable, primaryKey, varchar } from 'drizzle-orm/mysql-core';
import type { Owner } from '../channels/owner';
import { bytes, utcTime, wholeNumber } from '../db/columns';

export const reportSchedules = mysqlTable(
  'report_schedules',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    owner: varchar({ length: 40 }).$type<Owner>().notNull(),
    fields: json().$type<ScheduleFields>().notNull(),
    /** Where the next report begins: where the last one ended. */
    coveredTo: utcTime().notNull(),
    /** When it is next tried. A process claims it by moving this. */
    dueAt: utcTime().notNull(),
    failure: varchar({ length: 500 }),
  },
  (table) => [index('by_owner').on(table.owner), index('by_due').on(table.dueAt)],
);
export type StoredSchedule = typeof reportSchedules.$inferSelect;

/** What schedules have made. */
export const reports = mysqlTable(
  'reports',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    owner: varchar({ length: 40 }).$type<Owner>().notNull(),
    name: varchar({ length: 100 }).notNull(),
    format: varchar({ length: 10, enum: REPORT_FORMATS }).notNull(),
    beginsAt: utcTime().notNull(),
    endsAt: utcTime().notNull(),
    createdAt: utcTime().notNull(),
    fileName: varchar({ length: 255 }).notNull(),
    content: bytes().notNull(),
  },
  (table) => [index('by_owner').on(table.owner)],
);

/** The hours in which each source ran. Its tasks are kept for days, and a report looks back months. */
export const sourceHours = mysqlTable(
  'source_hours',
  {
    /** Milliseconds since 1970. */
    hour: wholeNumber().notNull(),
    sourceId: wholeNumber().notNull(),
    site: varchar({ length: 255 }).notNull(),
    /** At least once in the hour. */
    answered: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.hour, table.sourceId] })],
);
export type SourceHour = typeof sourceHours.$inferSelect;
