import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { sumOf } from '@newsvane/shared/values/collections';
import { sql } from 'drizzle-orm';
import { createConnection } from 'mysql2/promise';
import { afterAll, afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { newsvane } from '../../../../test/support/cli';
import { openContext } from '../../context';
import { packagePath } from '../../paths';
import { readSettings } from '../../settings';
import { countPending, markPending } from '../../work/pending';
import { runStages } from '../../work/runner';
import { isOutage } from '../errors';
import { transact } from '../pool';
import { serverUrlOf } from './address';
import { findEngine } from './engine';
import { prepareFiles } from './files';
import { Mysqld } from './mysqld';

const scratch = mkdtempSync(join(tmpdir(), 'newsvane-supervisor-'));
// Too long for a socket, and awkward for a shell.
const dataFolder = join(scratch, `新闻 data ${'x'.repeat(90)}`);
const env = {
  NEWSVANE_DATA: dataFolder,
  NEWSVANE_MYSQLD: process.env.NEWSVANE_MYSQLD,
  NEWSVANE_PORT: '0',
  NEWSVANE_COLLECT: 'off',
  DATABASE_URL: '',
};
const files = prepareFiles(dataFolder);
const patiently = { timeout: 60_000, interval: 100 };

const pidIn = (file: string) => Number(readFileSync(file, 'utf8'));
const createToken = () => newsvane(['token', 'create', '--role', 'admin'], { env });

const runningMysqlds = () =>
  execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(scratch) && line.includes('--datadir'));

/** Starts a command in a process group of its own, as a shell does. */
function start(...args: string[]) {
  const child = spawn(process.execPath, [packagePath('dist/server/main.js'), ...args], {
    env: { ...process.env, ...env },
    detached: true,
  });
  const exited = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  const pressCtrlC = async () => {
    process.kill(-child.pid!, 'SIGINT');
    return exited;
  };
  return { child, pressCtrlC };
}

async function serve() {
  const command = start('serve');
  const [line] = await once(createInterface(command.child.stdout), 'line');
  const url = /http:\S+/.exec(line)![0];
  const statusFor = async (token: string) => {
    const headers = { Authorization: `Bearer ${token.trim()}` };
    return (await fetch(`${url}/api/v1/status`, { headers })).status;
  };
  return { ...command, statusFor };
}

afterEach(() => vi.waitUntil(() => runningMysqlds().length === 0, patiently));

afterAll(() => {
  rmSync(scratch, { recursive: true });
  rmSync(join(files.supervisorSocket, '..'), { recursive: true });
});

test('Ctrl-C during the very first start leaves nothing running', async () => {
  const command = start('token', 'create', '--role', 'admin');
  await vi.waitUntil(() => runningMysqlds().length > 0, patiently);
  expect(await command.pressCtrlC()).toEqual([null, 'SIGINT']);
  expect(runningMysqlds()).toEqual([]);
});

test('commands run together, and while the supervisor is just stopping', async () => {
  const together = await Promise.all([createToken(), createToken(), createToken()]);
  expect(runningMysqlds()).toEqual([]);

  // The token is printed just before the command leaves.
  const { child } = start('token', 'create', '--role', 'admin');
  await once(child.stdout, 'data');
  const following = await createToken();

  for (const result of [...together, following]) {
    expect(result).toMatchObject({ exitCode: 0, stderr: '' });
  }
});

test('the server outlasts a command, a killed supervisor and a killed mysqld', async () => {
  const server = await serve();
  const firstMysqld = pidIn(files.mysqldPid);
  const { stdout: token } = await createToken();
  expect(await server.statusFor(token)).toBe(200);

  const firstSupervisor = pidIn(files.supervisorPid);
  process.kill(firstSupervisor, 'SIGKILL');
  await vi.waitUntil(() => pidIn(files.supervisorPid) !== firstSupervisor, patiently);
  expect(pidIn(files.mysqldPid), 'the orphan is adopted').toBe(firstMysqld);

  process.kill(firstMysqld, 'SIGKILL');
  await vi.waitFor(() => expect(pidIn(files.mysqldPid)).not.toBe(firstMysqld), patiently);
  await expect.poll(() => server.statusFor(token), patiently).toBe(200);

  expect(await server.pressCtrlC()).toEqual([0, null]);
  expect(runningMysqlds()).toEqual([]);
});

test("MySQL's redo log grows in a flood of writes, and shrinks again", async ({ skip }) => {
  skip((await findEngine(files, env.NEWSVANE_MYSQLD)).name !== 'MySQL');
  const folder = join(files.tables, '#innodb_redo');
  const sizeOf = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false })?.size;
  const mebibytes = () => sumOf(readdirSync(folder), (name) => sizeOf(name) ?? 0) / 2 ** 20;

  const { db, close } = await openContext(readSettings(env));
  try {
    await db.execute(sql`create table flood (id int primary key, content longblob)`);
    await vi.waitUntil(async () => {
      await db.execute(sql`replace into flood values (1, repeat(uuid(), 50000))`);
      return mebibytes() > 48;
    }, patiently);
    await db.execute(sql`drop table flood`);
    await expect.poll(mebibytes, patiently).toBeLessThan(16);
  } finally {
    await close();
  }
});

test('a table that a command filled is known to be large at the next start', async () => {
  const run = async (...statements: string[]) => {
    const { db, close } = await openContext(readSettings(env));
    const results = [];
    try {
      for (const statement of statements) results.push((await db.$client.query(statement))[0]);
      return results;
    } finally {
      await close();
    }
  };
  const values = Array.from({ length: 5000 }, (_, id) => `(${id})`).join();
  await run('create table filled (id int primary key)', `insert into filled values ${values}`);
  const [estimates] = await run(
    "select table_rows > 2500 as isLarge from information_schema.tables where table_name = 'filled'",
    'drop table filled',
  );
  expect(estimates).toEqual([{ isLarge: 1 }]);
});

test('temporary tables are kept apart from those of any other server', async () => {
  const { db, close } = await openContext(readSettings(env));
  const [rows] = await db.$client.query('select @@tmpdir as folder').finally(close);
  expect(rows).toEqual([{ folder: files.folder }]);
});

test('a taken port gets one line that says what to do', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');
  const { port } = occupant.address();

  const result = await newsvane(['serve'], { env: { ...env, NEWSVANE_PORT: String(port) } });
  expect(result).toMatchObject({ exitCode: 1, stdout: '' });
  expect(result.stderr).toMatch(
    new RegExp(`^newsvane: Port ${port} is taken.*NEWSVANE_PORT.*\\n$`),
  );
  expect(runningMysqlds()).toEqual([]);
});

test.each([
  ['the server', []],
  ['the server and the supervisor', [files.supervisorPid]],
  ['all three', [files.supervisorPid, files.mysqldPid]],
])('a start after kill -9 of %s finds everything', async (_victims, pidFiles) => {
  const killed = await serve();
  const { stdout: token } = await createToken();
  for (const pid of [killed.child.pid!, ...pidFiles.map(pidIn)]) process.kill(pid, 'SIGKILL');

  const server = await serve();
  expect(await server.statusFor(token)).toBe(200);
  await server.pressCtrlC();
  expect(runningMysqlds()).toEqual([]);
});

test.each(['SIGKILL', 'SIGTERM'])('%s to mysqld is an outage, and work goes on', async (signal) => {
  const context = await openContext(readSettings(env));
  context.log.level = 'silent';
  const stopping = new AbortController();
  await markPending(context.db, ['stories'], [1]);

  const errors: unknown[] = [];
  const noteError = (error: unknown) => void errors.push(error);
  let attempts = 0;
  const stage = {
    name: 'stories' as const,
    batchSize: 1,
    open: () => ({
      async process(tx) {
        if (++attempts > 1) return;
        await transact(context.db, async (other) => {
          process.kill(pidIn(files.mysqldPid), signal);
          await other.execute(sql`do sleep(60)`);
          await other.execute(sql`do sleep(60)`);
        }).catch(noteError);
        await context.db.execute(sql`do sleep(60)`).catch(noteError);
        await tx.execute(sql`do sleep(60)`);
      },
    }),
  };
  const running = runStages(context, [stage], stopping.signal);

  try {
    await expect
      .poll(() => countPending(context.db), patiently)
      .toEqual({ pending: 0, setAside: 0 });
    expect(attempts).toBe(2);
    expect(errors.map(isOutage)).toEqual([true, true]);
  } finally {
    stopping.abort();
    await running.then(context.close);
  }
});

test.each([
  ['a newer version', (engine) => ({ ...engine, version: '99.0.0' })],
  [
    'another engine',
    (engine) => ({ ...engine, name: engine.name === 'MySQL' ? 'MariaDB' : 'MySQL' }),
  ],
])('a folder of %s is not opened', async (_case, change) => {
  const record = readFileSync(files.engineRecord, 'utf8');
  onTestFinished(() => writeFileSync(files.engineRecord, record));
  const needed = change(JSON.parse(record));
  writeFileSync(files.engineRecord, JSON.stringify(needed));

  const result = await newsvane(['serve'], { env: { ...env, NEWSVANE_MYSQLD: needed.program } });
  expect(result.exitCode).toBe(1);
  expect(result.stderr).toContain(`needs ${needed.name} ${needed.version}+`);
});

test('a mysqld that cannot start is explained in one line', async () => {
  const systemFile = join(files.tables, 'ibdata1');
  renameSync(systemFile, `${systemFile}.kept`);
  onTestFinished(() => renameSync(`${systemFile}.kept`, systemFile));
  writeFileSync(systemFile, 'damaged');

  const { exitCode, stderr } = await createToken();
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(
    /^newsvane: The private database did not start: .*ibdata1.*mysqld\.log\.\n$/,
  );
});

test('without a socket, as on Windows, it listens on loopback behind a password', async () => {
  const loopbackFiles = { ...files, mysqldSocket: undefined };
  const mysqld = new Mysqld(await findEngine(files, env.NEWSVANE_MYSQLD), loopbackFiles);
  const running = mysqld.keepRunning();
  await Promise.race([mysqld.untilAnswering(), running]);

  const url = Object.assign(new URL(serverUrlOf(loopbackFiles)), { password: '' });
  const external = Object.assign(new URL(serverUrlOf(loopbackFiles)), {
    pathname: 'newsvane',
    search: '',
  });
  const administrator = await createConnection(serverUrlOf(loopbackFiles));
  // This empties MySQL's cache of checked passwords, as a restart does.
  await administrator.query('FLUSH PRIVILEGES').finally(() => administrator.end());
  const byUrl = await newsvane(['token', 'create', '--role', 'admin'], {
    env: { DATABASE_URL: external.href },
  });
  const refusal = await createConnection(url.href).then(
    (open) => open.end(),
    (error) => error.code,
  );
  await Promise.all([mysqld.stop(), running]);
  expect(byUrl).toMatchObject({ exitCode: 0, stderr: '' });
  expect(url.hostname).toBe('127.0.0.1');
  expect(refusal).toBe('ER_ACCESS_DENIED_ERROR');

  // Back on the socket, that password is one that Newsvane does not know: an error, not a wait.
  expect((await createToken()).stderr).toContain('has been given a root password');
});
