import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { postArticles } from '@newsvane/shared/api/articles';
import { backUpNow, listBackups } from '@newsvane/shared/api/operations';
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { postReadings } from '@newsvane/shared/api/readings';
import { listSources } from '@newsvane/shared/api/sources';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { createTestDatabase } from '../../../test/support/database';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { credentials } from '../accounts/tables';
import { migrate } from '../db/migrate';
import { connect } from '../db/pool';
import { writeBackup } from './backup';
import { backUpIfDue } from './daily';
import { readBackup } from './format';
import { restoreBackup } from './restore';
import { backups } from './tables';

const folder = mkdtempSync(join(tmpdir(), 'newsvane-backups-'));
const file = join(folder, 'news.backup.gz');
const daily = join(folder, 'daily');

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_BACKUPS: daily });
  const articles = ['大桥通车', "𠮷野家😀 \\ ' ? \u0000 \u2028 涨价"].map((title, n) => ({
    url: `https://news.example/${n}`,
    title,
    body: `${title}\n${'正文。'.repeat(n * 100_000)}`,
    images: ['https://news.example/图.png'],
    publishedAt: '2026-01-05 08:30',
  }));
  await server.api(postArticles, { body: { articles } });
  const readings = articles.map(({ url }) => ({ url, observedAt: '2026-01-06', views: 1e13 }));
  await server.api(postReadings, { body: { readings } });
  await server.settled();
  const { exitCode, stderr } = await newsvane(['backup', file], server);
  if (exitCode !== 0) throw new Error(stderr);
});
afterAll(() => server.close().then(() => rmSync(folder, { recursive: true })));

async function emptyDatabase() {
  const { url, drop } = await createTestDatabase();
  const db = connect({ uri: url });
  onTestFinished(() => db.$client.end().then(drop));
  const ask = async (query: string) => (await db.$client.query(query))[0];
  return { db, ask };
}

async function shownBy({ url }: TestServer) {
  const headers = { Authorization: `Bearer ${server.token}` };
  const exports = ['articles', 'stories', 'readings'].map((kind) => `exports/${kind}?format=jsonl`);
  return Promise.all(
    [...exports, 'search?q=涨价'].map(async (path) => {
      const response = await fetch(`${url}/api/v1/${path}`, { headers });
      expect(response.status, path).toBe(200);
      return response.text();
    }),
  );
}

test('a server that has run but has no data is restored, and shows the same', async () => {
  expect(statSync(file).mode & 0o077).toBe(0);
  const copy = await startTestServer();
  onTestFinished(copy.close);
  await copy.api(listSources, {});
  await copy.db.delete(credentials);

  expect(await newsvane(['restore', file], copy)).toMatchObject({ exitCode: 0, stderr: '' });
  expect(await shownBy(copy)).toEqual(await shownBy(server));

  await expect(restoreBackup(copy.db, file)).rejects.toThrow('The database has data');
  expect(await shownBy(copy)).toEqual(await shownBy(server));
});

const edited = (edit: (text: string) => string) => (bytes: Buffer) =>
  gzipSync(edit(gunzipSync(bytes).toString()));

test.each([
  ['cut short', (bytes: Buffer) => bytes.subarray(0, -4), 'is damaged'],
  ['with a changed byte', (bytes: Buffer) => bytes.with(900, bytes[900]! ^ 1), 'is damaged'],
  ['empty', () => Buffer.alloc(0), 'is damaged'],
  ['short of a row', edited((text) => text.replace(/\n\[.*/, '')), 'is damaged'],
  ['in a later format', edited((text) => text.replace('"version":1', '"version":2')), 'newer'],
  ['of a later schema', edited((text) => text.replace('"steps":', '"steps":9')), 'newer'],
])('a file %s is refused before any change', async (_, damage, reason) => {
  const { db, ask } = await emptyDatabase();
  writeFileSync(`${file}.bad`, damage(readFileSync(file)));
  await expect(restoreBackup(db, `${file}.bad`)).rejects.toThrow(reason);
  expect(await ask('SHOW TABLES')).toEqual([]);
});

test('an earlier schema is restored through the migrations, and reuses no id', async () => {
  const earlier = ['CREATE TABLE `notes` (id int AUTO_INCREMENT PRIMARY KEY, text text)'];
  const later = [...earlier, 'ALTER TABLE `notes` RENAME COLUMN text TO body'];
  const [source, target] = [await emptyDatabase(), await emptyDatabase()];
  await migrate(source.db, earlier);
  await source.ask("INSERT INTO notes VALUES (1, 'kept'), (2, 'deleted')");
  await source.ask('DELETE FROM notes WHERE id = 2');
  await writeBackup(source.db, `${file}.old`, { statements: earlier });

  await migrate(target.db, later);
  await restoreBackup(target.db, `${file}.old`, { statements: later });
  await target.ask("INSERT INTO notes (body) VALUES ('new')");
  expect(await target.ask('SELECT * FROM notes')).toEqual([
    { id: 1, body: 'kept' },
    { id: 3, body: 'new' },
  ]);
});

test('a backup holds one moment, whatever is written meanwhile', async () => {
  const { db, ask } = await emptyDatabase();
  const statements = ['a', 'b'].map((name) => `CREATE TABLE \`${name}\` (id int PRIMARY KEY)`);
  await migrate(db, statements);
  const writer = await db.$client.getConnection();
  // The backup has to wait at its second table, until that has a row.
  await writer.query('LOCK TABLES b WRITE');
  const onTable = (table: string) =>
    table === 'b' &&
    void writer.query('INSERT INTO b VALUES (1)').then(() => writer.query('UNLOCK TABLES'));
  await writeBackup(db, `${file}.moment`, { statements, onTable });
  expect(await ask('SELECT * FROM b')).toHaveLength(1);
  expect(await readBackup(`${file}.moment`)).toMatchObject({ rows: 0 });
});

test('one is taken a day, the oldest go, and a failure is shown and deletes none', async () => {
  const nextDay = () =>
    server.db.update(backups).set({ startedAt: sql`${backups.startedAt} - interval 1 day` });
  await Promise.all([backUpIfDue(server), backUpIfDue(server)]);
  await backUpIfDue(server);
  const [first, ...others] = readdirSync(daily);
  expect(others).toEqual([]);

  await server.api(updatePreferences, { body: { keepBackups: 2 } });
  await nextDay();
  await backUpIfDue(server);
  await server.api(backUpNow, {});
  expect(readdirSync(daily)).toHaveLength(2);
  expect(readdirSync(daily)).not.toContain(first);

  await nextDay();
  const settings = { ...server.settings, backupFolder: join(file, 'no folder') };
  await backUpIfDue({ ...server, settings });
  expect((await server.api(listBackups, {})).backups.map(({ failure }) => failure)).toEqual([
    expect.stringContaining('ENOTDIR'),
    null,
    null,
  ]);
});
