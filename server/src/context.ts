import { destination, pino, stdTimeFunctions, type Logger } from 'pino';
import { openDatabase, type OpenOptions } from './db/open';
import type { Database } from './db/pool';
import { beforeInterrupt } from './interrupt';
import type { Settings } from './settings';

/** What every capability works with. */
export interface Context {
  db: Database;
  settings: Settings;
  log: Logger;
}

export interface OpenContext extends Context {
  close: () => Promise<void>;
}

export async function openContext(settings: Settings, options?: OpenOptions): Promise<OpenContext> {
  // Standard output is kept for a command's result.
  const log = pino(
    {
      level: settings.logLevel ?? 'warn',
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // Buffered, it would retry without end at exit once whoever read the log has gone.
    destination({ fd: process.stderr.fd, sync: true }),
  );
  const { db, close } = await openDatabase(settings, log, options);
  // Work that loses its database to Ctrl-C has nothing to report.
  const forgetInterrupt = beforeInterrupt(() => void (log.level = 'silent'));
  return { db, settings, log, close: () => close().finally(forgetInterrupt) };
}
