import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { packagePath } from '../../server/src/paths';

export interface CommandResult {
  exitCode: number | null;
  stdout: string;
  stderr: string;
}

/** Runs the built `newsvane` command to its end. */
export async function newsvane(
  args: string[],
  options: { env?: NodeJS.ProcessEnv; input?: string; unread?: boolean } = {},
): Promise<CommandResult> {
  const child = spawn(process.execPath, [packagePath('dist/server/main.js'), ...args], {
    env: { ...process.env, DATABASE_URL: '', ...options.env },
  });
  child.stdin.end(options.input);
  // As when the reader of a pipe has left.
  if (options.unread) child.stdout.destroy();
  const [stdout, stderr] = await Promise.all([
    options.unread ? '' : text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { exitCode: child.exitCode, stdout, stderr };
}
