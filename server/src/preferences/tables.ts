import { mysqlTable, text, varchar } from 'drizzle-orm/mysql-core';

/** Only what differs from the defaults. */
export const preferenceValues = mysqlTable('preferences', {
  name: varchar({ length: 64 }).primaryKey(),
  /** As JSON. */
  value: text().notNull(),
});
