import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { Api } from './api';
import { KEPT } from './archive';
import type { Pool } from './inputs';
import { peakMemory, sizeOfFolder, timed } from './measure';

const VERSION = '1.5';
const INDEX = '/indexes/articles';

export interface Meilisearch {
  indexingSeconds: number;
  /** In MB. */
  memory: number;
  disk: number;
  /** Milliseconds for 20 cropped and highlighted hits. */
  timeSearch: (query: string) => Promise<number>;
}

function install(): string {
  const prefix = join(KEPT, `meilisearch-${VERSION}`);
  const program = join(prefix, 'bin', 'meilisearch');
  if (existsSync(program)) return program;
  const options = ['-q', '-y', '-p', prefix, '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', ...options, `meilisearch=${VERSION}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return program;
}

async function index(api: Api, pool: Pool): Promise<void> {
  const added = await api.send(`${INDEX}/documents?primaryKey=id`, pool);
  const { taskUid } = JSON.parse(added) as { taskUid: number };
  for (;;) {
    const task = await api.send(`/tasks/${taskUid}`);
    const { status } = JSON.parse(task) as { status: string };
    if (status === 'succeeded') return;
    if (status === 'failed') throw new Error(task);
    await sleep(250);
  }
}

/** Runs `work` on a Meilisearch with its default settings that has indexed the pool. */
export async function withMeilisearch<T>(
  pool: Pool,
  work: (peer: Meilisearch) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-peers-'));
  const address = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  const options = ['--http-addr', address, '--no-analytics', '--log-level', 'ERROR'];
  const key = randomUUID();
  const env = { ...process.env, MEILI_MASTER_KEY: key };
  const server = spawn(install(), options, { cwd: folder, env, stdio: 'ignore' });
  const closed = once(server, 'close');
  try {
    const api = new Api(`http://${address}`, key);
    while (!(await api.send('/health').catch(() => false))) {
      if (server.exitCode !== null) throw new Error('Meilisearch did not start.');
      await sleep(100);
    }
    const indexing = timed(() => index(api, pool));
    return await work({
      memory: await peakMemory(() => [server.pid ?? 0], indexing),
      indexingSeconds: (await indexing).seconds,
      disk: await sizeOfFolder(folder),
      timeSearch: (q) =>
        api.time(`${INDEX}/search`, {
          q,
          attributesToRetrieve: ['url', 'title', 'time'],
          attributesToHighlight: ['title', 'body'],
          attributesToCrop: ['body'],
        }),
    });
  } finally {
    server.kill();
    await closed;
    await rm(folder, { recursive: true });
  }
}
