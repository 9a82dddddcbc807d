import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { trustingLoopback } from '../../server/src/db/external';
import { attachPrivateServer } from '../../server/src/db/private/attach';
import { readSettings } from '../../server/src/settings';

declare module 'vitest' {
  interface ProvidedContext {
    /** A MySQL server on which tests may create databases. */
    mysqlUrl: string;
  }
}

/** TEST_DATABASE_URL, or else a private server like the one that `npm start` brings up. */
export async function setup(project: TestProject): Promise<(() => Promise<void>) | undefined> {
  if (process.env.TEST_DATABASE_URL) {
    project.provide('mysqlUrl', trustingLoopback(process.env.TEST_DATABASE_URL));
    return undefined;
  }
  const dataFolder = await mkdtemp(join(tmpdir(), 'newsvane-test-'));
  const server = await attachPrivateServer({ ...readSettings(), dataFolder }, console.error);
  project.provide('mysqlUrl', server.url);
  return () => server.leave().then(() => rm(dataFolder, { recursive: true }));
}
