import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import type { Engine } from './engine';
import { tryFileLock } from './file-lock';
import type { DatabaseFiles } from './files';
import { Mysqld } from './mysqld';
import { READY } from './protocol';

/** The command that started this supervisor may have been killed before it could connect. */
const FIRST_CLIENT_MS = 10_000;

function tell(client: Socket, message: string): Promise<unknown> {
  return new Promise((resolve) => client.write(message, resolve));
}

/** Runs mysqld from the first client's arrival to the last one's leaving. Exit when it resolves. */
export async function supervise(engine: Engine, files: DatabaseFiles): Promise<void> {
  if (!tryFileLock(files.supervisorLock)) return;
  writeFileSync(files.supervisorPid, `${process.pid}\n`);

  const mysqld = new Mysqld(engine, files);
  const clients = new Set<Socket>();

  function dismiss(client: Socket): void {
    if (!clients.delete(client)) return;
    if (clients.size > 0) client.destroy();
    else void mysqld.stop();
  }

  const listener = createServer((client) => {
    client.on('error', () => client.destroy());
    // One who comes too late is hung up on when this process ends, and starts the next supervisor.
    if (mysqld.isStopping) return;
    clients.add(client);
    client.on('data', () => dismiss(client)).on('close', () => dismiss(client));
    void mysqld.untilAnswering().then(
      () => tell(client, READY),
      (error: Error) => tell(client, error.message).then(() => dismiss(client)),
    );
  });
  if (process.platform !== 'win32') rmSync(files.supervisorSocket, { force: true });
  listener.listen(files.supervisorSocket);

  try {
    const signal = AbortSignal.timeout(FIRST_CLIENT_MS);
    await once(listener, 'connection', { signal }).catch(() => void mysqld.stop());
    await mysqld.keepRunning();
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    await Promise.all([...clients].map((client) => tell(client, failure)));
  } finally {
    rmSync(files.supervisorPid, { force: true });
  }
}
