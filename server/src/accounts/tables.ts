import { ROLES } from '@newsvane/shared/api/endpoint';
import type { AuditEntry } from '@newsvane/shared/api/team';
import type { ExtensionVersions } from '@newsvane/shared/api/versions';
import { index, int, json, mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { digest, utcTime, wholeNumber } from '../db/columns';

export const users = mysqlTable('users', {
  id: wholeNumber().autoincrement().primaryKey(),
  name: varchar({ length: 100 }).notNull().unique(),
  /** Null until an invited user has chosen one. */
  passwordHash: varchar({ length: 255 }),
  role: varchar({ length: 20, enum: ROLES }).notNull(),
  createdAt: utcTime().notNull(),
  disabledAt: utcTime(),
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
    /** What a browser last said of its extension. */
    extension: json().$type<ExtensionVersions>(),
  },
  (table) => [index('by_user').on(table.userId)],
);
export type Credential = typeof credentials.$inferSelect;

export const oneTimeCodes = mysqlTable('one_time_codes', {
  codeDigest: digest().primaryKey(),
  purpose: varchar({ length: 20, enum: ['setup', 'sign-in', 'password', 'pairing'] }).notNull(),
  userId: wholeNumber(),
  expiresAt: utcTime().notNull(),
});

/** Wrong passwords and codes of the last few minutes. */
export const guesses = mysqlTable(
  'guesses',
  {
    /** Of the route and the address that they came from. */
    guesser: digest().primaryKey(),
    count: int().notNull(),
    resetsAt: utcTime().notNull(),
  },
  (table) => [index('by_reset').on(table.resetsAt)],
);

/** Who changed what. Names are copied, so that an entry outlives a token and a renaming. */
export const auditLog = mysqlTable('audit_log', {
  id: wholeNumber().autoincrement().primaryKey(),
  at: utcTime().notNull(),
  actor: varchar({ length: 255 }),
  action: varchar({ length: 255 }).notNull(),
  details: json().$type<AuditEntry['details']>().notNull(),
});
