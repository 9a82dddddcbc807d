import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { openContext } from '../../server/src/context';
import type { Database } from '../../server/src/db/pool';
import { prepareFiles } from '../../server/src/db/private/files';
import { packagePath } from '../../server/src/paths';
import { readSettings } from '../../server/src/settings';
import { Api } from './api';
import { peakMemory, timed } from './measure';

export interface Run {
  /** Its last piece only, since an export is huge. */
  stdout: string;
  seconds: number;
  /** The command's own, in MB. */
  memory: number;
}

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The server did not start.');
}

/** The built product on one data folder, with its private database and its default settings. */
export class Installation {
  /** How long its last server took until it listened. */
  startSeconds = NaN;

  constructor(readonly folder: string) {}

  /** Runs `work` on a new folder that is empty, or a copy of `original`. */
  static async scratch<T>(
    work: (installation: Installation) => Promise<T>,
    original?: Installation,
  ): Promise<T> {
    const installation = new Installation(await mkdtemp(join(tmpdir(), 'newsvane-bench-')));
    try {
      await original?.stopped();
      const options = { recursive: true, filter: (path: string) => !path.endsWith('.sock') };
      if (original) await cp(original.folder, installation.folder, options);
      return await work(installation);
    } finally {
      await installation.stopped();
      await rm(installation.folder, { recursive: true });
    }
  }

  /** The running supervisor and mysqld. */
  get databasePids(): number[] {
    const { supervisorPid, mysqldPid } = prepareFiles(this.folder);
    return [supervisorPid, mysqldPid]
      .filter((path) => existsSync(path))
      .map((path) => Number(readFileSync(path, 'utf8')));
  }

  /** The first start makes the database, which happens once and so is not timed. */
  async setUp(): Promise<void> {
    await this.run(['token', 'create', '--role', 'viewer']);
    await this.stopped();
  }

  async run(args: string[]): Promise<Run> {
    const child = this.start(args);
    let last: Buffer | undefined;
    child.stdout.on('data', (piece: Buffer) => (last = piece));
    const ending = timed(() => once(child, 'close'));
    const memory = await peakMemory(() => [child.pid ?? 0], ending);
    const { seconds } = await ending;
    if (child.exitCode !== 0) throw new Error(`newsvane ${args.join(' ')} failed.`);
    return { stdout: last?.toString() ?? '', seconds, memory };
  }

  /** Runs `work` against a server that has just started. `pids` are it and its database. */
  async serve<T>(work: (api: Api, pids: number[]) => Promise<T>): Promise<T> {
    const server = this.start(['serve']);
    const closed = once(server, 'close');
    try {
      const { result: url, seconds } = await timed(() => addressIn(server.stdout));
      this.startSeconds = seconds;
      const { stdout: token } = await this.run(['token', 'create', '--role', 'admin']);
      return await work(new Api(url, token.trim()), [server.pid ?? 0, ...this.databasePids]);
    } finally {
      server.kill();
      await closed;
      await this.stopped();
    }
  }

  serveWithDatabase<T>(work: (api: Api, db: Database) => Promise<T>): Promise<T> {
    return this.serve(async (api) => {
      const { db, close } = await openContext(readSettings({ NEWSVANE_DATA: this.folder }));
      return work(api, db).finally(close);
    });
  }

  /** The database outlives its last user by a moment. */
  async stopped(): Promise<void> {
    while (this.databasePids.length > 0) await sleep(100);
  }

  private start(args: string[]): ChildProcessByStdio<null, Readable, null> {
    return spawn(process.execPath, [packagePath('dist/server/main.js'), ...args], {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: {
        ...process.env,
        NEWSVANE_DATA: this.folder,
        DATABASE_URL: '',
        NEWSVANE_PORT: '0',
        NEWSVANE_COLLECT: 'off',
        NEWSVANE_LOG: 'warn',
      },
    });
  }
}
