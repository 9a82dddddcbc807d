import { ROLES } from '@newsvane/shared/api/endpoint';
import { index, mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { digest, utcTime, wholeNumber } from '../db/columns';

export const users = mysqlTable('users', {
  id: wholeNumber().autoincrement().primaryKey(),
  name: varchar({ length: 100 }).notNull().unique(),
  passwordHash: varchar({ length: 255 }).notNull(),
  role: varchar({ length: 20, enum: ROLES }).notNull(),
  createdAt: utcTime().notNull(),
});
export type User = typeof users.$inferSelect;

/** API tokens, sessions and paired browsers. Only a digest of each secret is kept. */
export const credentials = mysqlTable(
  'credentials',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    secretDigest: digest().notNull().unique(),
    kind: varchar({ length: 20, enum: ['token', 'session', 'browser'] }).notNull(),
    name: varchar({ length: 100 }).notNull(),
    role: varchar({ length: 20, enum: ROLES }).notNull(),
    /** Null for a token made on the command line, and a browser paired with one. */
    userId: wholeNumber(),
    createdAt: utcTime().notNull(),
    expiresAt: utcTime(),
    /** When a browser last asked for tasks. */
    lastSeenAt: utcTime(),
  },
  (table) => [index('by_user').on(table.userId)],
);

export const oneTimeCodes = mysqlTable('one_time_codes', {
  codeDigest: digest().primaryKey(),
  purpose: varchar({ length: 20, enum: ['setup', 'sign-in', 'pairing'] }).notNull(),
  userId: wholeNumber(),
  expiresAt: utcTime().notNull(),
});
