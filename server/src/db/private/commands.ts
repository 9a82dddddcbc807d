import { realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import type { EngineName } from '../version';
import type { Engine } from './engine';
import type { DatabaseFiles } from './files';
import { RESTING_CAPACITY } from './redo-log';
import type { CommandLine } from './system-packages';

const isWindows = process.platform === 'win32';

const runAsRoot = process.getuid?.() === 0 ? ['--user=root'] : [];

// Sized for a laptop. Durability is left as it comes: every commit is flushed, with doublewrite.
const STORAGE_OPTIONS: Record<EngineName, string[]> = {
  MySQL: [`--innodb-redo-log-capacity=${RESTING_CAPACITY}`, '--innodb-doublewrite-pages=32'],
  MariaDB: ['--innodb-log-file-size=32M'],
};

const SERVER_OPTIONS = [
  '--innodb-buffer-pool-size=128M',
  // Not O_DIRECT: the system's cache then backs the small pool with whatever memory is spare.
  ...(isWindows ? [] : ['--innodb-flush-method=fsync']),
  '--innodb-log-buffer-size=8M',
  // In a file of its own, each table would keep 4 to 10 MB free.
  '--loose-innodb-file-per-table=OFF',
  '--innodb-autoextend-increment=4',
  '--loose-innodb-segment-reserve-factor=1',
  // Stored statistics lag behind a command's writes, and the next start would plan by them.
  '--innodb-stats-persistent=OFF',
  '--max-allowed-packet=64M',
  '--max-connections=500',
  '--character-set-server=utf8mb4',
  '--skip-log-bin',
  '--performance-schema=OFF',
  '--loose-mysqlx=OFF',
  // Windows writes to a file of its own unless told to use standard error.
  ...(isWindows ? ['--console'] : []),
];

/** On Linux each thread would otherwise keep the memory of its largest statement for good. */
const ALLOCATOR_SETTINGS = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: String(2 ** 20) };

export function environmentFor({ folder }: DatabaseFiles): NodeJS.ProcessEnv {
  // A server that starts clears the temporary folder of tables, and so can crash one that shares it.
  // The setting is a list, in which a path that has the delimiter cannot stand.
  const temporary = folder.includes(delimiter) ? {} : { TMPDIR: folder };
  return { ...ALLOCATOR_SETTINGS, ...process.env, ...temporary };
}

/** Makes an empty database in `tables`. */
export function initialiseCommand(engine: Engine, tables: string): CommandLine {
  const options = ['--no-defaults', `--datadir=${tables}`, ...STORAGE_OPTIONS[engine.name]];
  if (engine.name === 'MySQL') {
    return [engine.program, ...options, ...runAsRoot, '--initialize-insecure'];
  }
  const baseFolder = dirname(dirname(realpathSync(engine.program)));
  const installer = join(baseFolder, 'bin', 'mariadb-install-db');
  if (isWindows) return [installer, `--datadir=${tables}`];
  return [
    installer,
    ...options,
    `--basedir=${baseFolder}`,
    '--auth-root-authentication-method=normal',
    '--skip-name-resolve',
    '--skip-test-db',
  ];
}

export function serveCommand(
  engine: Engine,
  files: DatabaseFiles,
  addressOptions: string[],
): CommandLine {
  return [
    engine.program,
    '--no-defaults',
    `--datadir=${files.tables}`,
    `--pid-file=${files.mysqldPid}`,
    ...runAsRoot,
    ...addressOptions,
    ...STORAGE_OPTIONS[engine.name],
    ...SERVER_OPTIONS,
  ];
}
