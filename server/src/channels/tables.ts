import type { ChannelSettings } from '@newsvane/shared/api/channels';
import { boolean, index, int, json, mysqlTable, unique, varchar } from 'drizzle-orm/mysql-core';
import { bytes, digest, utcTime, wholeNumber } from '../db/columns';
import type { Message } from './message';
import type { Owner } from './owner';

export const channels = mysqlTable(
  'channels',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    owner: varchar({ length: 40 }).$type<Owner>().notNull(),
    name: varchar({ length: 100 }).notNull(),
    /** Holds secrets, which have to be sent and so cannot be hashed. */
    settings: json().$type<ChannelSettings>().notNull(),
    /** Of the settings. Two users' channels to one bot share it, and with it that bot's pace. */
    destination: digest().notNull(),
    sourceNotices: boolean().notNull(),
    /** Nothing is sent before this: a message is under way, or the service wants a pause. */
    restsUntil: utcTime().notNull(),
  },
  (table) => [
    unique('by_owner').on(table.owner, table.destination),
    index('by_destination').on(table.destination),
  ],
);
export type StoredChannel = typeof channels.$inferSelect;

/** A message that fits into one request to its channel. */
export const deliveries = mysqlTable(
  'deliveries',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    channelId: wholeNumber().notNull(),
    message: json().$type<Message>().notNull(),
    state: varchar({ length: 20, enum: ['waiting', 'delivered', 'failed'] }).notNull(),
    attempts: int().notNull().default(0),
    failure: varchar({ length: 500 }),
    createdAt: utcTime().notNull(),
    /** When it is next tried, or once it has ended, when that was. */
    dueAt: utcTime().notNull(),
  },
  (table) => [
    index('by_due').on(table.state, table.dueAt, table.channelId),
    index('by_channel').on(table.channelId, table.state),
  ],
);
export type StoredDelivery = typeof deliveries.$inferSelect;

/** The file of a delivery, until it is delivered. */
export const attachments = mysqlTable('attachments', {
  deliveryId: wholeNumber().primaryKey(),
  name: varchar({ length: 255 }).notNull(),
  contentType: varchar({ length: 255 }).notNull(),
  content: bytes().notNull(),
});
