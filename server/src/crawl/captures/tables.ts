import { mysqlTable } from 'drizzle-orm/mysql-core';
import { articles } from '../../articles/tables';
import { digest, wholeNumber } from '../../db/columns';

/** No user, browser or time is kept, and the key gives no order: nothing says who read what. */
export const captures = mysqlTable('captures', {
  /** Hashed, so that reading the database does not allow an undo. */
  receipt: digest().primaryKey(),
  /** Of the last upload under this receipt, to tell a repeat from an update. */
  upload: digest(),
  /** Null once it is undone. The row stays, so that a repeated upload brings nothing back. */
  articleId: wholeNumber().references(() => articles.id, { onDelete: 'set null' }),
});
