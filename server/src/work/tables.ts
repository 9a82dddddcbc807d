import { index, int, mysqlTable, varchar } from 'drizzle-orm/mysql-core';
import { wholeNumber } from '../db/columns';

/** The stages that a new article goes to. They hand it on to the others. */
export const TEXT_STAGES = ['stories', 'search'] as const;

/** The stages whose subjects are articles. They all hear of an edit or a deletion. */
export const ARTICLE_STAGES = [...TEXT_STAGES, 'attention', 'watches'] as const;

/** In order: a stage hands work only to later ones. */
export const STAGE_NAMES = [...ARTICLE_STAGES, 'threads'] as const;
export type StageName = (typeof STAGE_NAMES)[number];

/** What a stage has yet to catch up with, noted in the transaction that changed it. */
export const pendingWork = mysqlTable(
  'pending_work',
  {
    id: wholeNumber().autoincrement().primaryKey(),
    stage: varchar({ length: 20, enum: STAGE_NAMES }).notNull(),
    /** An article's id, or a story's for a stage that works on stories. */
    firstId: wholeNumber().notNull(),
    /** How many ids from that one on. New ones come in long runs, and a row for each would be slow. */
    span: int({ unsigned: true }).notNull().default(1),
    /** Why the work was set aside. */
    failure: varchar({ length: 500 }),
  },
  (table) => [index('by_stage').on(table.stage, table.id)],
);

/** A process that dies cannot say why, so it notes beforehand what it is about to try. */
export const stageAttempts = mysqlTable('stage_attempts', {
  stage: varchar({ length: 20, enum: STAGE_NAMES }).primaryKey(),
  subjectId: wholeNumber().notNull(),
  number: int().notNull(),
});
