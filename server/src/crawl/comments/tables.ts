import type { ReaderComment } from '@newsvane/shared/api/tasks';
import { json, mysqlTable } from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { utcTime, wholeNumber } from '../../db/columns';

/** The first page of an article's comments, as it was last read. */
export const commentPages = mysqlTable('comment_pages', {
  articleId: wholeNumber()
    .primaryKey()
    .references(() => articles.id, { onDelete: 'cascade' }),
  readAt: utcTime().notNull(),
  comments: json().$type<ReaderComment[]>().notNull(),
});
