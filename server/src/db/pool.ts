import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle, type MySql2Database } from 'drizzle-orm/mysql2';
import { createPool, type Pool, type PoolConnection, type PoolOptions } from 'mysql2/promise';
import { isLockConflict } from './errors';

/** Runs statements: the pool, one connection, or a transaction. */
export type Queries = MySql2Database;

export type Database = Queries & { $client: Pool };

const CONNECTIONS = 24;

/** A machine that vanishes in a transaction would otherwise hold its rows for eight hours. */
const SILENCE_LIMIT_SECONDS = 120;

// READ COMMITTED takes no gap locks, so writers of different articles never wait for each other.
// The mode is fixed because another one would cut values short or change how text is escaped.
const SESSION_SETUP = [
  'SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED',
  "SET sql_mode = 'STRICT_ALL_TABLES,ONLY_FULL_GROUP_BY,NO_ENGINE_SUBSTITUTION', time_zone = '+00:00'",
  // The default cuts a list off at a thousand characters.
  'SET group_concat_max_len = 1000000000',
  // MySQL would report the tables' sizes of a day ago. MariaDB skips such a comment.
  `SET /*!80000 information_schema_stats_expiry = 0, */ wait_timeout = ${SILENCE_LIMIT_SECONDS}`,
];

const TRANSACTION_ATTEMPTS = 12;
const LONGEST_BACKOFF_MS = 1000;

export function connect(address: PoolOptions): Database {
  const pool = createPool({
    ...address,
    charset: 'utf8mb4_bin',
    timezone: 'Z',
    decimalNumbers: true,
    connectionLimit: CONNECTIONS,
    // Idle ones are closed before the database would. The driver does that only below the limit.
    maxIdle: CONNECTIONS - 1,
    idleTimeout: (SILENCE_LIMIT_SECONDS / 2) * 1000,
  });
  pool.pool.on('connection', (connection) => {
    for (const statement of SESSION_SETUP) {
      connection.query(statement, (error) => error && connection.destroy());
    }
  });
  return drizzle(pool);
}

/** Runs `work` in a transaction, again from its start if it loses a race with another one. */
export async function transact<T>(db: Queries, work: (tx: Queries) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction(work);
    } catch (error) {
      if (attempt === TRANSACTION_ATTEMPTS || !isLockConflict(error)) throw error;
      // Rivals keep colliding until their waits are longer than their transactions.
      await sleep(Math.random() * Math.min(5 * 2 ** attempt, LONGEST_BACKOFF_MS));
    }
  }
}

/** A connection whose session `work` may change, as it never goes back to the pool. */
export async function withOwnConnection<T>(
  db: Database,
  work: (connection: PoolConnection) => Promise<T>,
): Promise<T> {
  const connection = await db.$client.getConnection();
  try {
    await connection.query('SET SESSION wait_timeout = DEFAULT');
    return await work(connection);
  } finally {
    connection.destroy();
    // That only half closes it, and the database would go on sending a result that nobody reads.
    socketOf(connection.connection).destroy();
  }
}

/** The driver's types leave it out. */
export function socketOf(connection: object): Socket {
  return (connection as { stream: Socket }).stream;
}
