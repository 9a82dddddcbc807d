import { getTableColumns, sql, type SQL } from 'drizzle-orm';
import type { MySqlColumn, MySqlTable } from 'drizzle-orm/mysql-core';
import type { Queries } from './pool';

// Drizzle builds a node for every value, which costs more than the insert itself. These helpers
// hand the driver whole arrays, which it escapes in one pass.

/** Larger ones are slower, since the database takes fresh memory from the system for each. */
const STATEMENT_BYTES = 300_000;

type KeyOf<Table extends MySqlTable> = keyof Table['$inferInsert'];

/** `column IN (values)`, for a long list. */
export function isAmong(column: MySqlColumn, values: readonly (number | string | Buffer)[]): SQL {
  return values.length > 0 ? sql`${column} in (${sql.param(values)})` : sql`false`;
}

/** The value that a row would have had, for use in `onDuplicate`. */
export function incoming(column: MySqlColumn): SQL {
  return sql`values(${sql.identifier(column.name)})`;
}

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length * 3;
  return value instanceof Uint8Array ? value.length * 2 : 24;
}

function* statementsOf(rows: unknown[][]): Generator<unknown[][]> {
  let start = 0;
  let size = 0;
  for (const [index, row] of rows.entries()) {
    for (const value of row) size += sizeOf(value);
    if (size < STATEMENT_BYTES && index < rows.length - 1) continue;
    yield rows.slice(start, index + 1);
    start = index + 1;
    size = 0;
  }
}

/**
 * Inserts any number of rows, which all have the keys of the first. With `onDuplicate`, a row whose
 * key exists is updated instead: the columns of a list take the new row's values, and those of an
 * object the values that it gives. An empty one leaves the row as it is.
 */
export async function insertRows<Table extends MySqlTable>(
  db: Queries,
  table: Table,
  rows: readonly Table['$inferInsert'][],
  onDuplicate?: readonly KeyOf<Table>[] | { [Key in KeyOf<Table>]?: SQL },
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const allColumns: [string, MySqlColumn][] = Object.entries(getTableColumns(table));
  const columns = allColumns.filter(([key]) => key in first);
  const names = columns.map(([, column]) => sql.identifier(column.name));

  const updates = allColumns.flatMap(([key, column]) => {
    const value = Array.isArray(onDuplicate)
      ? onDuplicate.includes(key) && incoming(column)
      : (onDuplicate as Record<string, SQL | undefined> | undefined)?.[key];
    return value ? [sql`${sql.identifier(column.name)} = ${value}`] : [];
  });
  if (updates.length === 0) updates.push(sql`${names[0]} = ${names[0]}`);
  const ending = onDuplicate && sql`on duplicate key update ${sql.join(updates, sql`, `)}`;

  const values = rows.map((row: Record<string, unknown>) =>
    columns.map(([key, column]) => (row[key] == null ? null : column.mapToDriverValue(row[key]))),
  );
  for (const part of statementsOf(values)) {
    await db.execute(
      sql`insert into ${table} (${sql.join(names, sql`, `)}) values ${sql.param(part)} ${ending}`,
    );
  }
}
