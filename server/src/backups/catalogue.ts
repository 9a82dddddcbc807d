import type { Connection, RowDataPacket } from 'mysql2/promise';
import { digestOf } from '../db/digest';
import type { Header, TableStart } from './format';

// Tables are found in the database and not in the code, so that a new one cannot be forgotten.

export function schemaOf(statements: string[]): Header['schema'] {
  return { steps: statements.length, digest: digestOf(...statements).toString('hex') };
}

/** Tells Newsvane's tables from another program's in the same database. */
export function isMadeBy(statements: string[], table: string): boolean {
  const naming = [`CREATE TABLE \`${table}\``, ` TO \`${table}\`;`];
  return statements.some((statement) => naming.some((words) => statement.includes(words)));
}

export async function listTables(connection: Connection): Promise<string[]> {
  const [rows] = await connection.query<RowDataPacket[]>(
    `SELECT table_name AS name FROM information_schema.tables
     WHERE table_schema = DATABASE() AND table_type = 'BASE TABLE' ORDER BY 1`,
  );
  return rows.map((row) => String(row.name));
}

export async function describeTable(connection: Connection, table: string): Promise<TableStart> {
  const [fields] = await connection.query<RowDataPacket[]>('SHOW COLUMNS FROM ??', [table]);
  const columns = fields
    .filter((field) => !/(?:STORED|VIRTUAL) GENERATED/.test(String(field.Extra)))
    .map((field) => ({
      name: String(field.Field),
      binary: /^\w*(?:binary|blob)/.test(String(field.Type)),
    }));
  const [[created]] = await connection.query<RowDataPacket[]>('SHOW CREATE TABLE ??', [table]);
  const nextId = / AUTO_INCREMENT=(\d+)/.exec(String(created?.['Create Table']))?.[1] ?? null;
  return { table, columns, nextId };
}
