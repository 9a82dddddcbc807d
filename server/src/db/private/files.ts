import { lstatSync, mkdirSync, realpathSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../digest';

/** A socket's path may have 103 bytes on macOS, and 107 on Linux. */
const LONGEST_SOCKET_PATH = 103;
const SUPERVISOR_SOCKET = 'supervisor.sock';

/** Where the private database of one data folder keeps its files. */
export interface DatabaseFiles {
  folder: string;
  tables: string;
  engineRecord: string;
  log: string;
  supervisorLock: string;
  supervisorPid: string;
  supervisorSocket: string;
  mysqldLock: string;
  mysqldPid: string;
  /** On Windows there is none, and `loopbackRecord` holds a port and a password instead. */
  mysqldSocket: string | undefined;
  loopbackRecord: string;
}

/** Root has no password on the socket, so it is the folder that keeps other users out. */
function makePrivateFolder(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  const { uid, mode } = lstatSync(path);
  if (process.getuid && (uid !== process.getuid() || (mode & 0o077) !== 0)) {
    throw new Error(
      `${path} must be private to the user who runs Newsvane. Run as its owner, and give it mode 700.`,
    );
  }
  return realpathSync(path);
}

function socketsOf(folder: string): Pick<DatabaseFiles, 'supervisorSocket' | 'mysqldSocket'> {
  const shortName = `newsvane-${digestOf(folder).toString('hex')}`;
  if (process.platform === 'win32') {
    return { supervisorSocket: `\\\\.\\pipe\\${shortName}`, mysqldSocket: undefined };
  }
  const fits = Buffer.byteLength(join(folder, SUPERVISOR_SOCKET)) <= LONGEST_SOCKET_PATH;
  // Not TMPDIR, which may be long too, and may differ between two commands.
  const socketFolder = fits ? folder : makePrivateFolder(join('/tmp', shortName));
  return {
    supervisorSocket: join(socketFolder, SUPERVISOR_SOCKET),
    mysqldSocket: join(socketFolder, 'mysqld.sock'),
  };
}

export function prepareFiles(dataFolder: string): DatabaseFiles {
  const folder = makePrivateFolder(join(dataFolder, 'database'));
  return {
    folder,
    tables: join(folder, 'tables'),
    engineRecord: join(folder, 'engine.json'),
    log: join(folder, 'mysqld.log'),
    supervisorLock: join(folder, 'supervisor.lock'),
    supervisorPid: join(folder, 'supervisor.pid'),
    mysqldLock: join(folder, 'mysqld.lock'),
    mysqldPid: join(folder, 'mysqld.pid'),
    loopbackRecord: join(folder, 'loopback.json'),
    ...socketsOf(folder),
  };
}

/** A reader sees the former record or the new one, whenever the writer is killed. */
export function writeRecord(path: string, record: object): void {
  writeFileSync(`${path}.new`, JSON.stringify(record, null, 2), { flush: true });
  renameSync(`${path}.new`, path);
}
