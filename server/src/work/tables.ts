import { index, mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { wholeNumber } from '../db/columns';

export const STAGE_NAMES = ['stories', 'attention'] as const;
export type StageName = (typeof STAGE_NAMES)[number];

/** An article that a stage has yet to catch up with, noted in the transaction that changed it. */
export const pendingWork = mysqlTable(
  'pending_work',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    stage: varchar({ length: 20, enum: STAGE_NAMES }).notNull(),
    articleId: wholeNumber().notNull(),
    /** Why the work was set aside. */
    failure: varchar({ length: 500 }),
  },
  (table) => [index('by_stage').on(table.stage, table.id)],
);
