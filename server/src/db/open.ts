import { migrate } from 'drizzle-orm/mysql2/migrator';
import { packagePath } from '../paths';
import type { Settings } from '../settings';
import { connect, type Database } from './pool';

export interface OpenDatabase {
  db: Database;
  close: () => Promise<void>;
}

export async function openDatabase(settings: Settings): Promise<OpenDatabase> {
  const db = connect({ uri: settings.databaseUrl });
  await db.$client.query('ALTER DATABASE CHARACTER SET utf8mb4 COLLATE utf8mb4_bin');
  await migrate(db, { migrationsFolder: packagePath('server/migrations') });
  return { db, close: () => db.$client.end() };
}
