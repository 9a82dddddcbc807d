import { mysqlTable, text, varchar } from 'drizzle-orm/mysql-core';
import { utcTime, wholeNumber } from '../db/columns';

/** The files that rotation may delete, and the last attempt if that failed. */
export const backups = mysqlTable('backups', {
  id: wholeNumber().autoincrement().primaryKey(),
  machine: varchar({ length: 255 }).notNull(),
  file: text().notNull(),
  startedAt: utcTime().notNull(),
  /** Null until the file is whole. */
  bytes: wholeNumber(),
  failure: varchar({ length: 500 }),
});
export type StoredBackup = typeof backups.$inferSelect;
