import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { createToken } from '../../../server/src/accounts/tokens';
import { newsvane } from '../../support/cli';
import { openTestContext, type TestContext } from '../../support/server';

/** A folder that goes when the test ends, after whatever was started later. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'newsvane-soak-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A database on the tests' server, with an admin's token. */
export async function sharedDatabase(): Promise<TestContext & { token: string }> {
  const context = await openTestContext();
  onTestFinished(context.close);
  return { ...context, token: await createToken(context.db, 'admin', 'soak') };
}

export async function adminToken(env: NodeJS.ProcessEnv): Promise<string> {
  const { stdout, stderr } = await newsvane(['token', 'create', '--role', 'admin'], { env });
  expect(stderr).toBe('');
  return stdout.trim();
}
