import type { PoolOptions } from 'mysql2/promise';
import type { Logger } from 'pino';
import type { Settings } from '../settings';
import { checkExternalServer, trustingLoopback } from './external';
import { migrate } from './migrate';
import { connect, type Database } from './pool';
import { describeEngine, isSupported, SUPPORTED_ENGINES } from './version';
import { cutOffWhenSilent } from './watchdog';

export interface OpenDatabase {
  db: Database;
  address: PoolOptions;
  close: () => Promise<void>;
}

export interface OpenOptions {
  /** Leaves the tables as they are, for a command that must look before it changes anything. */
  asItIs?: boolean;
}

export function openPool(address: PoolOptions): OpenDatabase {
  const db = connect(address);
  const stopWatching = cutOffWhenSilent(db.$client, address);
  // Ending a connection fails only if it is already lost, which is as good.
  const end = (): Promise<void> => db.$client.end().catch(() => undefined);
  return { db, address, close: () => end().finally(stopWatching) };
}

async function connectExternal(databaseUrl: string, log: Logger): Promise<OpenDatabase> {
  const engine = await checkExternalServer(databaseUrl);
  if (engine && !isSupported(engine)) {
    log.warn(`Newsvane is made for ${SUPPORTED_ENGINES}, and this is ${describeEngine(engine)}`);
  }
  return openPool({ uri: trustingLoopback(databaseUrl) });
}

async function connectPrivate(settings: Settings, log: Logger): Promise<OpenDatabase> {
  const { attachPrivateServer } = await import('./private/attach');
  const server = await attachPrivateServer(settings, (error) => {
    log.error({ err: error }, 'The private database will be started again');
  });
  const pool = openPool({ uri: server.url, database: server.database });
  return { ...pool, close: () => pool.close().then(server.leave) };
}

/** The user's database or else the private one, brought up to date. */
export async function openDatabase(
  settings: Settings,
  log: Logger,
  { asItIs }: OpenOptions = {},
): Promise<OpenDatabase> {
  const opened = settings.databaseUrl
    ? await connectExternal(settings.databaseUrl, log)
    : await connectPrivate(settings, log);
  try {
    if (!asItIs) await migrate(opened.db);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
