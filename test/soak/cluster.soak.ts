import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import type { Engine } from '../../server/src/db/private/engine';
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
import { findProgram } from './support/programs';
import { adminToken, scratchFolder } from './support/rig';
import { patiently, report } from './support/scale';
import { ServerProcess } from './support/server-process';
import { expectNothingLost } from './support/verify';

interface Member {
  folder: string;
  port: number;
  groupPort: number;
}

const freePort = (): Promise<number> => getPort({ host: '127.0.0.1' });

function groupOptions(group: string, members: Member[], { port, groupPort }: Member): string[] {
  const seeds = members.map((member) => `127.0.0.1:${member.groupPort}`);
  return [
    `--server-id=${port}`,
    '--gtid-mode=ON',
    '--enforce-gtid-consistency=ON',
    '--report-host=127.0.0.1',
    '--plugin-load-add=group_replication.so',
    `--group-replication-group-name=${group}`,
    `--group-replication-local-address=127.0.0.1:${groupPort}`,
    `--group-replication-group-seeds=${seeds.join()}`,
    '--group-replication-ip-allowlist=127.0.0.1',
    '--group-replication-recovery-get-public-key=ON',
    '--group-replication-start-on-boot=OFF',
  ];
}

/** Gives a way to kill the primary. */
async function startGroup(engine: Engine, members: Member[]): Promise<() => void> {
  const group = randomUUID();
  const [primary] = await Promise.all(
    members.map(async (member) => {
      await mkdir(member.folder);
      await initialise(engine, member.folder);
      const command = serveCommand(engine, member.folder, member.port);
      const mysqld = run([...command, ...groupOptions(group, members, member)]);
      await untilAnswering(member.port);
      return mysqld;
    }),
  );
  for (const [index, { port }] of members.entries()) {
    await ask(
      port,
      `SET GLOBAL group_replication_bootstrap_group = ${index === 0};
       START GROUP_REPLICATION USER = 'root';
       SET GLOBAL group_replication_bootstrap_group = false`,
    );
  }
  return () => void primary?.kill('SIGKILL');
}

/** HAProxy sends everything to the member that is not read-only. */
async function startRouter(folder: string, members: Member[]): Promise<number> {
  const port = await freePort();
  const hex = (text: string): string => Buffer.from(text).toString('hex');
  const packet = (sequence: string, payload: string): string =>
    `${(payload.length / 2).toString(16).padStart(2, '0')}0000${sequence}${payload}`;
  // Its own MySQL check cannot ask a question, so these are the protocol's packets: root, who has
  // no password here, signs in, asks and leaves.
  const signIn = `01820800000000012d${'00'.repeat(23)}${hex('root\0\0caching_sha2_password\0')}`;
  const question = `03${hex("SELECT IF(@@super_read_only, 'replica', 'writable') AS role")}`;
  const configuration = `
    defaults
      mode tcp
      timeout connect 2s
      timeout check 3s
      timeout client 1h
      timeout server 1h
    listen primary
      bind 127.0.0.1:${port}
      option tcp-check
      tcp-check expect binary 0a
      tcp-check send-binary ${packet('01', signIn)}
      tcp-check expect binary 0700000200
      tcp-check send-binary ${packet('00', question)}
      tcp-check expect binary ${hex('writable')}
      tcp-check send-binary ${packet('00', '01')}
      default-server check inter 1s fall 3 rise 1 on-marked-down shutdown-sessions
      ${members.map((member) => `server m${member.port} 127.0.0.1:${member.port}`).join('\n')}
`;
  await writeFile(join(folder, 'haproxy.cfg'), configuration);
  run([findProgram('haproxy'), '-db', '-f', join(folder, 'haproxy.cfg')]);
  return port;
}

test("two servers outlast the death of a replication group's primary", async () => {
  const folder = scratchFolder();
  const members = await Promise.all(
    ['1', '2', '3'].map(async (name) => ({
      folder: join(folder, name),
      port: await freePort(),
      groupPort: await freePort(),
    })),
  );
  const [first, second] = members as [Member, Member, Member];
  const killPrimary = await startGroup(await usualEngine(folder), members);
  const routerPort = await startRouter(folder, members);
  const online = async ({ port }: Member): Promise<number> => {
    const isOnline = "performance_schema.replication_group_members WHERE member_state = 'ONLINE'";
    return (await ask(port, `SELECT 1 FROM ${isOnline}`)).length;
  };
  await expect.poll(() => online(first), patiently).toBe(3);
  await ask(first.port, 'CREATE DATABASE newsvane');
  await untilAnswering(routerPort);

  const env = { DATABASE_URL: urlOf(routerPort, 'newsvane'), NEWSVANE_DATA: folder };
  const servers = await Promise.all([ServerProcess.start(env), ServerProcess.start(env)]);
  const token = await adminToken(env);
  const load = new Load({ urls: servers.map(({ url }) => url), token, restMs: 100 });
  await load.untilProgress(60);

  killPrimary();
  const killedAt = Date.now();
  await load.untilProgress();
  const recoveredAfterMs = Date.now() - killedAt;
  await load.untilProgress(60);

  await expectNothingLost(load, token, servers);
  expect(await online(second)).toBe(2);
  expect(load.unanswered).toBe(0);
  report('failover', { events: load.acknowledged.length, outages: load.outages, recoveredAfterMs });
});
