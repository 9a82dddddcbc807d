import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { expect, test, vi } from 'vitest';
import { Load } from './support/load';
import {
  ask,
  initialise,
  run,
  serveCommand,
  untilAnswering,
  urlOf,
  usualEngine,
} from './support/mysqld';
import { adminToken, scratchFolder } from './support/rig';
import { patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost } from './support/verify';

/** Moves the tables onto a small disk that only this mysqld sees, and that ends with it. */
const ON_SMALL_DISK = `
  mount -t tmpfs -o size=400m tmpfs "$0/disk" && cp -a "$0/tables" "$0/disk/" && exec "$@"`;

/** More than the small disk holds. */
const FILLING = Array<Buffer>(401).fill(Buffer.alloc(2 ** 20));

test('a full disk is 503, and making room is all that it takes', async () => {
  const folder = scratchFolder();
  const disk = join(folder, 'disk');
  const [engine, port] = await Promise.all([usualEngine(folder), getPort(), mkdir(disk)]);
  await initialise(engine, folder);
  const mysqld = run([
    'unshare',
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    ON_SMALL_DISK,
    folder,
    ...serveCommand(engine, disk, port),
    // As the private database runs.
    '--skip-log-bin',
    `--log-error=${join(folder, 'mysqld.log')}`,
  ]);
  await untilAnswering(port);
  await ask(port, 'CREATE DATABASE newsvane');

  const env = { DATABASE_URL: urlOf(port, 'newsvane'), NEWSVANE_DATA: folder };
  const server = await ServerProcess.start(env);
  const token = await adminToken(env);
  const load = new Load({ urls: [server.url], token, restMs: 200 });
  await load.untilProgress(20);

  const filler = `/proc/${mysqld.pid}/root${disk}/filler`;
  await expect(writeFile(filler, FILLING)).rejects.toMatchObject({ code: 'ENOSPC' });
  await vi.waitUntil(() => load.outages > 0, patiently);
  await sleep(60_000);

  await rm(filler);
  await expectNothingLost(load, token, [server]);
  report('full disk', { events: load.acknowledged.length, outages: load.outages });
});
