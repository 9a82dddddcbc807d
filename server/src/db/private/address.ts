import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import * as z from 'zod';
import { writeRecord, type DatabaseFiles } from './files';

export const DATABASE_NAME = 'newsvane';

const LOOPBACK = '127.0.0.1';

const loopbackSchema = z.object({ port: z.number(), password: z.string() });
type Loopback = z.infer<typeof loopbackSchema>;

function readLoopback(files: DatabaseFiles): Loopback {
  return loopbackSchema.parse(JSON.parse(readFileSync(files.loopbackRecord, 'utf8')));
}

/** The private mysqld as a `mysql://` address, with no database chosen. */
export function serverUrlOf(files: DatabaseFiles): string {
  if (files.mysqldSocket) {
    return `mysql://root@localhost/?socketPath=${encodeURIComponent(files.mysqldSocket)}`;
  }
  const { port, password } = readLoopback(files);
  return `mysql://root:${password}@${LOOPBACK}:${port}/?allowPublicKeyRetrieval=true`;
}

/** Makes the address ready for a mysqld that is about to start, and gives the options for it. */
export async function prepareAddress(files: DatabaseFiles): Promise<string[]> {
  if (files.mysqldSocket) {
    // A killed mysqld leaves its process id here, and the next gives up if that id is in use again.
    rmSync(`${files.mysqldSocket}.lock`, { force: true });
    return ['--skip-networking', `--socket=${files.mysqldSocket}`];
  }

  // The address is kept from one start to the next, so that connected commands find it again.
  const former = existsSync(files.loopbackRecord) ? readLoopback(files) : undefined;
  const port = former?.port ?? (await getPort({ host: LOOPBACK }));
  const password = former?.password ?? randomBytes(24).toString('hex');
  writeRecord(files.loopbackRecord, { port, password });

  // mysqld runs this file before it accepts a connection.
  const initFile = join(files.folder, 'password.sql');
  writeFileSync(initFile, `ALTER USER root@localhost IDENTIFIED BY '${password}';\n`);
  return ['--socket=', `--bind-address=${LOOPBACK}`, `--port=${port}`, `--init-file=${initFile}`];
}

/** Lets the next start choose another port, in case this one has been taken since. */
export function forgetAddress(files: DatabaseFiles): void {
  rmSync(files.loopbackRecord, { force: true });
}
