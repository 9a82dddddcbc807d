import type { PoolOptions } from 'mysql2/promise';
import type { Logger } from 'pino';
import { openDatabase, type OpenOptions } from './db/open';
import type { Database } from './db/pool';
import { beforeInterrupt } from './interrupt';
import { createLog } from './log';
import type { Settings } from './settings';

/** What every capability works with. */
export interface Context {
  db: Database;
  /** By which another thread reaches the same database. */
  databaseAddress: PoolOptions;
  settings: Settings;
  log: Logger;
}

export interface OpenContext extends Context {
  close: () => Promise<void>;
}

export async function openContext(settings: Settings, options?: OpenOptions): Promise<OpenContext> {
  const log = createLog(settings.logLevel ?? 'warn');
  const { db, address, close } = await openDatabase(settings, log, options);
  // Work that loses its database to Ctrl-C has nothing to report.
  const forgetInterrupt = beforeInterrupt(() => void (log.level = 'silent'));
  return {
    db,
    databaseAddress: address,
    settings,
    log,
    close: () => close().finally(forgetInterrupt),
  };
}
