import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { getTableName } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/mysql2';
import type { Connection as StreamingConnection } from 'mysql2';
import type { PoolConnection } from 'mysql2/promise';
import { isMigrated, migrationStatements } from '../db/migrate';
import { withOwnConnection, type Database } from '../db/pool';
import { writeWholeFile } from '../whole-file';
import { describeTable, isMadeBy, listTables, schemaOf } from './catalogue';
import { FORMAT, FORMAT_VERSION, type Header, type Row, type TableStart } from './format';
import { backups } from './tables';

const CHUNK_LENGTH = 2 ** 18;

export interface BackupOptions {
  signal?: AbortSignal;
  onTable?: (table: string) => void;
  /** The migrations that the database has had. */
  statements?: string[];
}

/** Each value as the database sends it, so that no number or time passes through JavaScript's. */
async function* rowsOf(
  connection: PoolConnection,
  { table, columns }: TableStart,
): AsyncGenerator<Row> {
  const binary = new Set(columns.filter((column) => column.binary).map(({ name }) => name));
  const streaming = connection.connection as unknown as StreamingConnection;
  const rows = streaming
    .query({
      sql: 'SELECT ?? FROM ??',
      values: [columns.map(({ name }) => name), table],
      rowsAsArray: true,
      typeCast: (field) =>
        field.buffer()?.toString(binary.has(field.name) ? 'base64' : 'utf8') ?? null,
    })
    .stream();
  // The driver tells a stream nothing of a lost connection.
  const fail = (error: Error): void => void rows.destroy(error);
  streaming.on('error', fail);
  try {
    yield* rows;
  } finally {
    streaming.off('error', fail);
  }
}

async function* textOf(
  connection: PoolConnection,
  { statements = migrationStatements(), onTable }: BackupOptions,
): AsyncGenerator<string> {
  await connection.query('SET SESSION net_write_timeout = 3600');
  await connection.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
  await connection.query('START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY');
  // A newer process may have upgraded the database since this one started.
  if (!(await isMigrated(drizzle(connection), statements))) {
    throw new Error('The database is being upgraded. Try again shortly.');
  }

  const header: Header = {
    format: FORMAT,
    version: FORMAT_VERSION,
    takenAt: new Date().toISOString(),
    schema: schemaOf(statements),
  };
  let chunk = `${JSON.stringify(header)}\n`;
  let rows = 0;
  for (const name of await listTables(connection)) {
    // A restored copy must not rotate the files of its original away.
    if (!isMadeBy(statements, name) || name === getTableName(backups)) continue;
    onTable?.(name);
    const table = await describeTable(connection, name);
    chunk += `${JSON.stringify(table)}\n`;
    for await (const row of rowsOf(connection, table)) {
      rows++;
      chunk += `${JSON.stringify(row)}\n`;
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
  }
  yield `${chunk}${JSON.stringify({ rows })}\n`;
}

/** Writes one moment of the database, while others go on changing it. Returns the file's size. */
export function writeBackup(
  db: Database,
  file: string,
  options: BackupOptions = {},
): Promise<number> {
  return withOwnConnection(db, (connection) =>
    writeWholeFile(
      file,
      (output) =>
        pipeline(
          textOf(connection, options),
          createGzip({ level: 1, chunkSize: CHUNK_LENGTH }),
          output,
          { signal: options.signal },
        ),
      // It holds the secrets of alert channels.
      { mode: 0o600 },
    ),
  );
}
