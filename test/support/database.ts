import { randomBytes } from 'node:crypto';
import { createConnection } from 'mysql2/promise';
import { inject } from 'vitest';

export interface TestDatabase {
  url: string;
  drop: () => Promise<void>;
}

/** An empty database of its own on the tests' MySQL server. */
export async function createTestDatabase(): Promise<TestDatabase> {
  const serverUrl = inject('mysqlUrl');
  const name = `newsvane_test_${randomBytes(6).toString('hex')}`;
  const run = async (statement: string): Promise<void> => {
    const connection = await createConnection(serverUrl);
    await connection.query(statement, [name]).finally(() => connection.end());
  };
  await run('CREATE DATABASE ??');
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run('DROP DATABASE ??') };
}
