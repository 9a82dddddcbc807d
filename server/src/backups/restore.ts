import { isDeepStrictEqual } from 'node:util';
import type { Connection, RowDataPacket } from 'mysql2/promise';
import { takeLock } from '../db/lock';
import { migrate, migrationStatements, STEPS_TABLE } from '../db/migrate';
import { withOwnConnection, type Database } from '../db/pool';
import { isMadeBy, listTables, schemaOf } from './catalogue';
import { fromNewerVersion, readBackup, verifyBackup, type TableStart } from './format';

const STATEMENT_LENGTH = 1_000_000;

/** What counts as someone's data in the tables that a server fills just by running. */
const DATA_IN: Record<string, string> = {
  [STEPS_TABLE]: 'false',
  one_time_codes: 'false',
  guesses: 'false',
  backups: 'false',
  stage_attempts: 'false',
  sources: 'enabled OR url IS NOT NULL',
  story_ledger: 'vocabulary IS NOT NULL',
};

export interface RestoreOptions {
  onRows?: (rows: number) => void;
  statements?: string[];
}

async function refuseData(connection: Connection, tables: string[]): Promise<void> {
  const filled = [];
  for (const table of tables) {
    const [rows] = await connection.query<RowDataPacket[]>(
      `SELECT 1 FROM ?? WHERE ${DATA_IN[table] ?? 'true'} LIMIT 1`,
      [table],
    );
    if (rows.length > 0) filled.push(table);
  }
  if (filled.length === 0) return;
  throw new Error(
    `The database has data (in ${filled.slice(0, 3).join(', ')}), so nothing was changed. Restore into an empty one: set NEWSVANE_DATA to a new folder, or DATABASE_URL to a new database.`,
  );
}

/** Gathers rows into statements of a size that both engines accept. */
class Inserter {
  private table: TableStart | undefined;
  private rows: unknown[][] = [];
  private length = 0;

  constructor(private readonly connection: Connection) {}

  async add(table: TableStart, row: (string | null)[]): Promise<void> {
    if (table !== this.table || this.length > STATEMENT_LENGTH) await this.flush();
    this.table = table;
    for (const value of row) this.length += (value?.length ?? 0) + 4;
    this.rows.push(
      row.map((value, index) =>
        value !== null && table.columns[index]?.binary ? Buffer.from(value, 'base64') : value,
      ),
    );
  }

  async flush(): Promise<void> {
    const { table, rows } = this;
    if (!table || rows.length === 0) return;
    const names = table.columns.map(({ name }) => name);
    this.rows = [];
    this.length = 0;
    await this.connection.query('INSERT INTO ?? (??) VALUES ?', [table.table, names, rows]);
  }
}

/** One transaction, so that a restore that is cut short leaves the database empty. */
async function load(
  connection: Connection,
  file: string,
  tables: TableStart[],
  onRows: RestoreOptions['onRows'],
): Promise<void> {
  for (const { table, nextId } of tables) {
    if (nextId) await connection.query(`ALTER TABLE ?? AUTO_INCREMENT = ${nextId}`, [table]);
  }
  await connection.beginTransaction();
  // A running server may have been sent something since the first look.
  await refuseData(connection, await listTables(connection));
  for (const { table } of tables.filter(({ table }) => table in DATA_IN)) {
    await connection.query('DELETE FROM ??', [table]);
  }
  const inserter = new Inserter(connection);
  let count = 0;
  await readBackup(file, (table, row) => {
    if (++count % 10_000 === 0) onRows?.(count);
    return inserter.add(table, row);
  });
  await inserter.flush();
  await connection.commit();
}

/**
 * Fills a database that has no data, and need have no tables. A backup from an earlier version
 * goes into the tables of its time, and is then migrated. Returns when it was taken.
 */
export async function restoreBackup(
  db: Database,
  file: string,
  { statements = migrationStatements(), onRows }: RestoreOptions = {},
): Promise<Date> {
  const { header, tables } = await verifyBackup(file);
  const itsStatements = statements.slice(0, header.schema.steps);
  if (!isDeepStrictEqual(schemaOf(itsStatements), header.schema)) throw fromNewerVersion(file);

  const lock = await takeLock(db, 'restore', 0);
  if (!lock) throw new Error('Another restore into this database is under way.');
  await withOwnConnection(db, async (connection) => {
    const present = await listTables(connection);
    await refuseData(connection, present);
    // Tables come in the order of their names, not of their references.
    await connection.query('SET foreign_key_checks = 0');

    if (itsStatements.length < statements.length && present.includes(STEPS_TABLE)) {
      await migrate(db, statements);
      const ours = (await listTables(connection)).filter((table) => isMadeBy(statements, table));
      await connection.query('DROP TABLE ??', [[...ours, STEPS_TABLE]]);
    }
    await migrate(db, itsStatements);
    await load(connection, file, tables, onRows);
    await migrate(db, statements);
  }).finally(lock.release);
  return new Date(header.takenAt);
}
