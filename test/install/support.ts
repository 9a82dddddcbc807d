import { exec } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** Runs a line as a user would type it, and gives its output. On Windows npm needs the shell. */
export async function run(line: string, cwd: string, env?: NodeJS.ProcessEnv): Promise<string> {
  const variables = { ...process.env, NODE_ENV: undefined, ...env };
  const { stdout } = await promisify(exec)(line, { cwd, env: variables, maxBuffer: 2 ** 26 });
  return stdout;
}

/** Hidden as nvm's folder is, and with what else a user's path may hold. It goes with the test. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), '.newsvane 安装-'));
  onTestFinished(() => rm(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}
