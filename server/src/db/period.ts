import { and, gte, lt, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';

/** `from <= column < to`. An end that is left out is open. */
export function isInPeriod<Time extends Date | number>(
  column: MySqlColumn,
  { from, to }: { from?: Time | undefined; to?: Time | undefined },
): SQL | undefined {
  return and(
    from === undefined ? undefined : gte(column, from),
    to === undefined ? undefined : lt(column, to),
  );
}
