import { index, int, mysqlTable } from 'drizzle-orm/mysql-core';
import { bytes, utcTime, wholeNumber } from '../db/columns';

export const threads = mysqlTable('threads', {
  id: wholeNumber().primaryKey(),
  /** How many stories it has. */
  size: int({ unsigned: true }).notNull(),
  /** As `packSubject` writes it. */
  subject: bytes().notNull(),
  /** When the first and the last story that it has ever had began. */
  firstAt: utcTime().notNull(),
  lastAt: utcTime().notNull(),
});

/** Each analysed story is in exactly one thread, most of them alone. */
export const threadStories = mysqlTable(
  'thread_stories',
  {
    storyId: wholeNumber().primaryKey(),
    threadId: wholeNumber().notNull(),
    /** What it added to the thread's subject, to be taken out again when it changes or goes. */
    subject: bytes().notNull(),
  },
  (table) => [index('by_thread').on(table.threadId)],
);

/** The threads that a term leads to. They may since have ended. */
export const threadCues = mysqlTable('thread_cues', {
  term: int({ unsigned: true }).primaryKey(),
  latestId: wholeNumber().notNull(),
  strongestId: wholeNumber().notNull(),
});
