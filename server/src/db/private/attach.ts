import { spawn, type ChildProcess } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createConnection, type Socket } from 'node:net';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeInterrupt } from '../../interrupt';
import { builtEntry } from '../../paths';
import type { Settings } from '../../settings';
import { pause } from '../../pause';
import { DATABASE_NAME, serverUrlOf } from './address';
import { findEngine, type Engine } from './engine';
import { prepareFiles, type DatabaseFiles } from './files';
import { FAREWELL, READY } from './protocol';

const POLL_MS = 25;
const RETRY_MS = 2000;
const REACH_PATIENCE_MS = 30_000;

export interface PrivateServer {
  /** A `mysql://` address, with no database chosen. */
  url: string;
  /** The name of Newsvane's database on it. */
  database: string;
  /** Resolves once mysqld has stopped, unless another process still needs it. */
  leave: () => Promise<void>;
}

function startSupervisor(engine: Engine, files: DatabaseFiles): ChildProcess {
  const args = [builtEntry('supervisor'), dirname(files.folder), JSON.stringify(engine)];
  // Detached, it outlives this command, and Ctrl-C does not take the database from the others.
  const supervisor = spawn(process.execPath, args, {
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  });
  supervisor.unref();
  return supervisor;
}

async function reachSupervisor(engine: Engine, files: DatabaseFiles): Promise<Socket> {
  let started: ChildProcess | undefined;
  for (const deadline = Date.now() + REACH_PATIENCE_MS; Date.now() < deadline;) {
    const socket = createConnection(files.supervisorSocket);
    try {
      await once(socket, 'connect');
      return socket.on('error', () => socket.destroy());
    } catch {
      const isStarting = started?.exitCode === null && started.signalCode === null;
      if (!isStarting) started = startSupervisor(engine, files);
      await sleep(POLL_MS);
    }
  }
  throw new Error(
    `Nothing answers at ${files.supervisorSocket}. Stop Newsvane's other processes, or set NEWSVANE_DATA to a folder on a local disk.`,
  );
}

/** Stays connected until the supervisor hangs up. Rejects if it reports that mysqld failed. */
async function visit(socket: Socket, leaving: AbortSignal, onReady: () => void): Promise<void> {
  const sayFarewell = (): void => void socket.write(FAREWELL);
  if (leaving.aborted) sayFarewell();
  leaving.addEventListener('abort', sayFarewell);

  let received = '';
  socket.setEncoding('utf8').on('data', (text: string) => {
    received += text;
    if (received === READY) onReady();
  });
  await new Promise((resolve) => socket.on('close', resolve));
  leaving.removeEventListener('abort', sayFarewell);

  const failure = received.replace(READY, '');
  if (failure) throw new Error(failure);
}

/** Starts the data folder's mysqld, or joins those who use it, and keeps it running until `leave`. */
export async function attachPrivateServer(
  settings: Pick<Settings, 'dataFolder' | 'mysqld'>,
  onTrouble: (error: unknown) => void,
): Promise<PrivateServer> {
  const files = prepareFiles(settings.dataFolder);
  const engine = await findEngine(files, settings.mysqld);
  const leaving = new AbortController();
  const progress = new EventEmitter();
  let isAttached = false;

  // A supervisor that hangs up was stopping or has been killed: either way the next one takes over.
  async function stay(): Promise<void> {
    while (!leaving.signal.aborted) {
      try {
        const socket = await reachSupervisor(engine, files);
        await visit(socket, leaving.signal, () => progress.emit('ready'));
      } catch (error) {
        if (!isAttached) throw error;
        onTrouble(error);
        await pause(RETRY_MS, leaving.signal);
      }
    }
  }

  const staying = stay().finally(() => forgetInterrupt());
  const leave = (): Promise<void> => {
    leaving.abort();
    return staying;
  };
  const forgetInterrupt = beforeInterrupt(leave);

  await Promise.race([once(progress, 'ready'), staying]);
  isAttached = true;
  return { url: serverUrlOf(files), database: DATABASE_NAME, leave };
}
