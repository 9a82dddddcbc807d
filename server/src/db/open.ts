import type { Logger } from 'pino';
import type { Settings } from '../settings';
import { checkExternalServer, trustingLoopback } from './external';
import { migrate } from './migrate';
import { connect, type Database } from './pool';
import { describeEngine, isSupported, SUPPORTED_ENGINES } from './version';

export interface OpenDatabase {
  db: Database;
  close: () => Promise<void>;
}

async function connectExternal(databaseUrl: string, log: Logger): Promise<OpenDatabase> {
  const engine = await checkExternalServer(databaseUrl);
  if (engine && !isSupported(engine)) {
    log.warn(`Newsvane is made for ${SUPPORTED_ENGINES}, and this is ${describeEngine(engine)}`);
  }
  const db = connect({ uri: trustingLoopback(databaseUrl) });
  return { db, close: () => disconnect(db) };
}

async function connectPrivate(settings: Settings, log: Logger): Promise<OpenDatabase> {
  const { attachPrivateServer } = await import('./private/attach');
  const server = await attachPrivateServer(settings, (error) => {
    log.error({ err: error }, 'The private database will be started again');
  });
  const db = connect({ uri: server.url, database: server.database });
  return { db, close: () => disconnect(db).then(server.leave) };
}

/** Ending a connection fails only if it is already lost, which is as good. */
function disconnect(db: Database): Promise<void> {
  return db.$client.end().catch(() => undefined);
}

/** The user's database or else the private one, brought up to date. */
export async function openDatabase(settings: Settings, log: Logger): Promise<OpenDatabase> {
  const opened = settings.databaseUrl
    ? await connectExternal(settings.databaseUrl, log)
    : await connectPrivate(settings, log);
  try {
    await migrate(opened.db);
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}
