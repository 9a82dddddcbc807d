import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundleServer } from '../../server/scripts/bundle';
import { openContext, type Context } from '../../server/src/context';
import { readSettings } from '../../server/src/settings';

/** Runs `work` on an empty private database that may reach loopback. `env` gives a command the same. */
export async function withScratchDatabase<T>(
  work: (context: Context, env: NodeJS.ProcessEnv) => Promise<T>,
): Promise<T> {
  await bundleServer();
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-crawl-'));
  const env = {
    NEWSVANE_DATA: folder,
    DATABASE_URL: '',
    NEWSVANE_PROXIES: '',
    NEWSVANE_ALLOW_PRIVATE: '127.0.0.1',
  };
  const context = await openContext(readSettings({ ...process.env, ...env }));
  try {
    return await work(context, env);
  } finally {
    await context.close();
    await rm(folder, { recursive: true, force: true, maxRetries: 20, retryDelay: 500 });
  }
}
