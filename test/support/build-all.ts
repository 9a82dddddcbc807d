import { execFileSync } from 'node:child_process';
import { packagePath } from '../../server/src/paths';

/** Builds the server, the admin and both extensions, as far as they have changed. */
export function setup(): void {
  execFileSync(process.execPath, [packagePath('server/scripts/run.js'), 'build']);
}
