import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { prepareFiles } from '../../server/src/db/private/files';
import { Load } from './support/load';
import { adminToken, scratchFolder } from './support/rig';
import { isFull, patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost } from './support/verify';

const KILLS = isFull ? 50 : 3;

test(
  `${KILLS} kills of the server, mysqld and its supervisor lose nothing`,
  async () => {
    const folder = scratchFolder();
    const files = prepareFiles(folder);
    const env = { NEWSVANE_DATA: folder };
    const server = await ServerProcess.start(env);
    const token = await adminToken(env);
    // With little rest, a kill is likely to come in the middle of a transaction.
    const load = new Load({ urls: [server.url], token, restMs: 100 });

    const killRecorded = (pidFile: string) =>
      vi.waitFor(() => {
        // The file may still name one that is dead, and whose id is now another program's.
        const pid = readFileSync(pidFile, 'utf8').trim();
        expect(execFileSync('ps', ['-ww', '-o', 'args=', '-p', pid]).toString()).toContain(folder);
        process.kill(Number(pid), 'SIGKILL');
      }, patiently);
    const kills = [
      () => killRecorded(files.supervisorPid),
      () => killRecorded(files.mysqldPid),
      async () => server.signal('SIGKILL'),
    ];

    for (let round = 0; round < KILLS; round++) {
      // Every fourth comes while the last is still being recovered from.
      if (round % 4 !== 3) await load.untilProgress();
      await sleep(Math.random() * (isFull ? 1500 : 200));
      await kills[round % kills.length]!();
    }
    await expectNothingLost(load, token, [server]);
    const { acknowledged, outages, unanswered } = load;
    expect(Math.min(outages, unanswered), 'the kills were felt').toBeGreaterThan(0);
    report('kills', { events: acknowledged.length, outages, unanswered });
  },
  30 * 60_000,
);
