import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/mysql2';
import type { RowDataPacket } from 'mysql2/promise';
import type { Database, Queries } from './pool';

/** A holder that says nothing for this long is cut off by the database, and another takes over. */
const SILENCE_LIMIT_SECONDS = 12;
const HEARTBEAT_MS = 3000;

export interface Lock {
  /**
   * The connection that holds the lock. The two end together, so a write through it cannot land
   * once another process has taken over.
   */
  db: Queries;
  release: () => void;
}

/** Takes a lock that all processes on this database share, or gives up after `waitSeconds`. */
export async function takeLock(
  db: Database,
  name: string,
  waitSeconds: number,
): Promise<Lock | undefined> {
  const connection = await db.$client.getConnection();
  try {
    // Lock names are shared by a server's databases, and limited to 64 characters.
    const [[row]] = await connection.query<RowDataPacket[]>(
      "SELECT GET_LOCK(CONCAT(?, ':', LEFT(SHA2(DATABASE(), 256), 16)), ?) AS taken",
      [name, waitSeconds],
    );
    if (row?.taken !== 1) {
      connection.release();
      return undefined;
    }
    await connection.query('SET SESSION wait_timeout = ?', [SILENCE_LIMIT_SECONDS]);
  } catch (error) {
    connection.destroy();
    throw error;
  }

  const heartbeat = setInterval(() => void connection.ping().catch(release), HEARTBEAT_MS);
  function release(): void {
    clearInterval(heartbeat);
    connection.destroy();
  }
  return { db: drizzle(connection), release };
}

/** Does `work` unless another process is at it. */
export async function withLock<T>(
  db: Database,
  name: string,
  work: () => Promise<T>,
): Promise<T | undefined> {
  const lock = await takeLock(db, name, 0);
  if (!lock) return undefined;
  try {
    return await work();
  } finally {
    // The database notices a closed connection a moment later, and the next caller may be sooner.
    await lock.db.execute(sql`do release_all_locks()`).catch(() => undefined);
    lock.release();
  }
}
