import { execFileSync } from 'node:child_process';
import which from 'which';
import { packagePath } from '../../../server/src/paths';

/** The program on the PATH, or else Debian's, unpacked for the tests alone. */
export function findProgram(name: 'haproxy' | 'mariadbd'): string {
  const unpack = (): string =>
    execFileSync(packagePath('.ci/unpack'), [name], { encoding: 'utf8' }).trim();
  return which.sync(name, { nothrow: true }) ?? unpack();
}
