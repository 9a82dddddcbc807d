import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type ApiClient } from '@newsvane/shared/api/client';
import { createToken } from '../../server/src/accounts/tokens';
import { openContext, type Context } from '../../server/src/context';
import { startServer } from '../../server/src/server';
import { readSettings } from '../../server/src/settings';
import { stages } from '../../server/src/stages';
import { untilAnalysed } from '../../server/src/work/pending';
import { runStages } from '../../server/src/work/runner';
import { createTestDatabase } from './database';

export interface TestContext extends Context {
  /** The settings of this context, for a command that should share its database. */
  env: NodeJS.ProcessEnv;
  close: () => Promise<void>;
}

/** A migrated database with nothing running on it. */
export async function openTestContext(variables: NodeJS.ProcessEnv = {}): Promise<TestContext> {
  const database = await createTestDatabase();
  const backups = join(tmpdir(), `newsvane-backups-${randomUUID()}`);
  const env = {
    NEWSVANE_BACKUPS: backups,
    DATABASE_URL: database.url,
    NEWSVANE_PORT: '0',
    NEWSVANE_COLLECT: 'off',
    ...variables,
  };
  const context = await openContext(readSettings(env));
  const close = async (): Promise<void> => {
    await context.close();
    await Promise.all([database.drop(), rm(backups, { recursive: true, force: true })]);
  };
  return { ...context, env, close };
}

export interface TestServer extends TestContext {
  url: string;
  /** An admin's. */
  token: string;
  api: ApiClient;
  /** Waits until all that is stored has been analysed. */
  settled: () => Promise<void>;
}

/** The whole server, in this process, on a database and a port of its own. */
export async function startTestServer(variables: NodeJS.ProcessEnv = {}): Promise<TestServer> {
  const context = await openTestContext(variables);
  // A process for each test would load the dictionary each time. Tests of the commands use one.
  const { url, stop } = await startServer(context, (_, signal) =>
    runStages(context, stages, signal),
  );
  const token = await createToken(context.db, 'admin', 'test');
  return {
    ...context,
    url,
    token,
    api: createClient({ baseUrl: url, token }),
    settled: () => untilAnalysed(context.db),
    close: () => stop().then(context.close),
  };
}
