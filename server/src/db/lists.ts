import { sql, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';

/**
 * Whole numbers from all selected rows in one list, row after row, or null without a row. That is
 * read several times faster than thousands of rows are.
 */
export function allValuesOf(...columns: MySqlColumn[]): SQL<number[] | null> {
  return sql`group_concat(${sql.join(columns, sql`, ',', `)})`.mapWith(
    (list: string) => JSON.parse(`[${list}]`) as number[],
  );
}
