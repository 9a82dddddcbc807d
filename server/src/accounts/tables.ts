import { ROLES } from '@newsvane/shared/api/endpoint';
import { mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { digest, utcTime, wholeNumber } from '../db/columns';

export const credentials = mysqlTable('credentials', {
  id: wholeNumber().autoincrement().primaryKey(),
  secretDigest: digest().notNull().unique(),
  name: varchar({ length: 100 }).notNull(),
  role: varchar({ length: 20, enum: ROLES }).notNull(),
  createdAt: utcTime().notNull(),
});
