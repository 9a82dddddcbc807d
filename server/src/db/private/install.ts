import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { userFolders } from '../../settings';
import {
  describeEngine,
  OLDEST_VERSIONS,
  SUPPORTED_ENGINES,
  type EngineName,
  type EngineVersion,
} from '../version';
import { findConda, installWithConda } from './conda';
import { withFileLock } from './file-lock';
import { installSystemPackages, type SystemPackages } from './system-packages';

/** One copy serves all of a user's data folders, the demo's and the tests' included. */
const condaPrefix = join(userFolders.cache, `mysql-${OLDEST_VERSIONS.MySQL}`);
const condaFinished = join(condaPrefix, '.finished');

// Debian's "core" packages bring the programs without starting a service.
const SYSTEM_PACKAGES: Record<EngineName, SystemPackages> = {
  MySQL: { brew: ['mysql@8.4'], winget: ['Oracle.MySQL'] },
  MariaDB: {
    'apt-get': ['mariadb-server-core', 'mariadb-client-core'],
    brew: ['mariadb'],
    winget: ['MariaDB.Server'],
  },
};

function windowsFolders(): string[] {
  const programFiles = process.env.ProgramFiles;
  if (!programFiles) return [];
  return [join(programFiles, 'MySQL'), programFiles]
    .filter((parent) => existsSync(parent))
    .flatMap((parent) =>
      readdirSync(parent)
        .filter((name) => /^(MySQL Server|MariaDB) /.test(name))
        .map((name) => join(parent, name, 'bin')),
    );
}

/** Our own copy, then the PATH, then the places off the PATH where installers put the program. */
export function usualPrograms(): string[] {
  const folders = [
    ...(existsSync(condaFinished)
      ? ['bin', 'Library/bin'].map((bin) => join(condaPrefix, bin))
      : []),
    '',
    '/usr/sbin',
    '/usr/libexec',
    '/usr/local/mysql/bin',
    '/usr/local/opt/mysql@8.4/bin',
    '/opt/homebrew/opt/mysql@8.4/bin',
    ...windowsFolders(),
  ];
  return folders.flatMap((folder) => [join(folder, 'mysqld'), join(folder, 'mariadbd')]);
}

export function withInstallLock<T>(work: () => Promise<T>): Promise<T> {
  mkdirSync(userFolders.cache, { recursive: true });
  return withFileLock(join(userFolders.cache, 'install.lock'), work);
}

async function installOwnCopy(client: string): Promise<void> {
  console.error(`Installing MySQL from conda-forge into ${condaPrefix}. This happens once.`);
  rmSync(condaPrefix, { recursive: true, force: true });
  await installWithConda(client, `mysql-server=${OLDEST_VERSIONS.MySQL}`, condaPrefix);
  writeFileSync(condaFinished, '');
}

/** Installs the engine that a folder was made with, or for a new folder whichever is to be had. */
export async function installEngine(needed: EngineVersion | undefined): Promise<void> {
  const conda = findConda();
  // A finished copy that does not suit this folder may be running another, and is left alone.
  if (conda && needed?.name !== 'MariaDB' && !existsSync(condaFinished)) {
    return installOwnCopy(conda);
  }
  await installSystemPackages(
    needed ? describeEngine(needed) : SUPPORTED_ENGINES,
    needed
      ? SYSTEM_PACKAGES[needed.name]
      : { ...SYSTEM_PACKAGES.MariaDB, ...SYSTEM_PACKAGES.MySQL },
  );
}
