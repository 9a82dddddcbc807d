import { SECOND } from '@newsvane/shared/values/time';
import { createConnection, type Connection, type RowDataPacket } from 'mysql2/promise';
import { freeBytesAt } from '../../disk';
import { pause } from '../../pause';
import { serverUrlOf } from './address';
import type { DatabaseFiles } from './files';

// MySQL keeps its whole redo log on disk, in use or not. A small one stalls a flood of writes and a
// large one wastes space the rest of the time, so it follows the load. Durability is the same.

const MIB = 2 ** 20;
export const RESTING_CAPACITY = 8 * MIB;
const FLOOD_CAPACITY = 64 * MIB;
/** A log that cannot be written stops MySQL, so it grows only on a disk with plenty of room. */
const LEAST_FREE = 16 * FLOOD_CAPACITY;

const POLL_MS = 250;
/** In bytes between two polls. */
const LEAST_FLOOD = MIB / 2;
const EBB_MS = 5 * SECOND;

async function bytesLogged(connection: Connection): Promise<number> {
  const [[row]] = await connection.query<RowDataPacket[]>(
    "SHOW GLOBAL STATUS LIKE 'Innodb_os_log_written'",
  );
  return Number(row?.Value);
}

async function follow(connection: Connection, folder: string, signal: AbortSignal): Promise<void> {
  const resize = (bytes: number): Promise<unknown> =>
    connection.query('SET GLOBAL innodb_redo_log_capacity = ?', [bytes]);
  let capacity: number | undefined;
  let floodedAt = -Infinity;
  let logged = await bytesLogged(connection);
  while (!signal.aborted) {
    await pause(POLL_MS, signal);
    const before = logged;
    logged = await bytesLogged(connection);
    if (logged - before >= LEAST_FLOOD) floodedAt = Date.now();
    const isFlooded = !signal.aborted && Date.now() - floodedAt < EBB_MS;
    const mayGrow = isFlooded && (await freeBytesAt(folder)) >= LEAST_FREE;
    const wanted = mayGrow ? FLOOD_CAPACITY : RESTING_CAPACITY;
    if (wanted !== capacity) await resize(wanted);
    capacity = wanted;
  }
}

/** Sizes the log of the private MySQL, through its restarts, and leaves it small once aborted. */
export async function sizeRedoLog(files: DatabaseFiles, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const connection = await createConnection(serverUrlOf(files));
      // Its next statement fails too, which is enough.
      connection.on('error', () => undefined);
      await follow(connection, files.tables, signal).finally(() => connection.destroy());
    } catch {
      await pause(POLL_MS, signal);
    }
  }
}
