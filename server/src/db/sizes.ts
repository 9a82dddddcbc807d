import type { RowDataPacket } from 'mysql2/promise';
import type { Database } from './pool';

/** The bytes of each table with its indexes, by the database's own estimate. */
export async function tableSizes(db: Database): Promise<{ table: string; bytes: number }[]> {
  const [rows] = await db.$client.query<RowDataPacket[]>(
    `SELECT table_name AS name, data_length + index_length AS bytes
     FROM information_schema.tables WHERE table_schema = DATABASE()`,
  );
  return rows.map((row) => ({ table: String(row.name), bytes: Number(row.bytes) }));
}
