import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  createPairing,
  describeExtension,
  listBrowsers,
  pairBrowser,
} from '@newsvane/shared/api/browsers';
import { postCaptures } from '@newsvane/shared/api/captures';
import { createClient } from '@newsvane/shared/api/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../../../package.json';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { createTestDatabase } from '../../../test/support/database';
import { articles } from '../articles/tables';
import { migrate, migrationStatements } from '../db/migrate';
import { connect } from '../db/pool';
import { credentials } from './tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_DATA: await mkdtemp(join(tmpdir(), 'newsvane-')) });
});
afterAll(async () => {
  await server.close();
  await rm(server.settings.dataFolder, { recursive: true });
});

/** The headers are spelt out, since released extensions go on sending just these. */
function extension(own: string, oldestServer: string, token?: string) {
  return createClient({
    baseUrl: server.url,
    token,
    fetch: (url, options) => {
      const headers = new Headers(options.headers);
      headers.set('Newsvane-Extension', own);
      headers.set('Newsvane-Oldest-Server', oldestServer);
      return fetch(url, { ...options, headers });
    },
  });
}

async function pair() {
  const { secret } = await server.api(createPairing, {});
  const { token } = await extension(version, version)(pairBrowser, { body: { secret, name: 'A' } });
  return token;
}

function captured(title: string) {
  const now = new Date().toISOString();
  const article = { url: `https://example.com/${title}`, title };
  const captures = [{ receipt: crypto.randomUUID(), capturedAt: now, article }];
  return { body: { sentAt: now, captures } };
}

const listed = async () => (await server.api(listBrowsers, {})).browsers.at(-1);
const titles = async () => (await server.db.select().from(articles)).map(({ title }) => title);

const MISMATCHES = [
  ['0.0.9', '0.0.1', 'update-extension'],
  ['99.0.0', '98.0.0', 'update-server'],
];

test.each(MISMATCHES)('%s, which needs %s, cannot pair: %s', async (own, oldest, code) => {
  const { secret } = await server.api(createPairing, {});
  const request = { body: { secret, name: 'A' } };
  await expect(extension(own, oldest)(pairBrowser, request)).rejects.toMatchObject({ code });
  // The code is still good after the update.
  await extension(version, version)(pairBrowser, request);
  expect(await listed()).toMatchObject({ version });
});

test.each(MISMATCHES)('%s, which needs %s, stores nothing until %s', async (own, oldest, code) => {
  const token = await pair();
  const refused = extension(own, oldest, token)(postCaptures, captured(code));
  await expect(refused).rejects.toMatchObject({ status: 409, code });
  expect(await titles()).not.toContain(code);
  expect(await listed()).toMatchObject({ version: own, requiredUpdate: code });

  await extension(version, version, token)(postCaptures, captured(code));
  expect(await titles()).toContain(code);
  expect(await listed()).not.toHaveProperty('requiredUpdate');
  expect(await listed()).not.toHaveProperty('availableUpdate');
});

test('a newer extension that needs nothing new works, and is listed as newer', async () => {
  await extension('99.0.0', version, await pair())(postCaptures, captured('newer'));
  expect(await titles()).toContain('newer');
  expect(await listed()).toMatchObject({ version: '99.0.0', availableUpdate: 'update-server' });
  expect(await listed()).not.toHaveProperty('requiredUpdate');
});

test('what is no version is refused, and not stored', async () => {
  const request = extension('<b>', version, await pair())(postCaptures, captured('odd'));
  await expect(request).rejects.toMatchObject({ status: 400 });
  expect(await listed()).toMatchObject({ version });
});

test('a browser that was paired before versions were noted is kept', async () => {
  const database = await createTestDatabase();
  const db = connect({ uri: database.url });
  onTestFinished(() => db.$client.end().then(database.drop));
  const statements = migrationStatements();
  const added = statements.findIndex((statement) => statement.includes('ADD `extension`'));
  await migrate(db, statements.slice(0, added));
  await db.$client.query(
    "INSERT INTO credentials (secretDigest, kind, name, role, createdAt) VALUES ('x', 'browser', 'Desk', 'collector', NOW())",
  );
  await migrate(db, statements);
  expect(await db.select().from(credentials)).toMatchObject([{ name: 'Desk', extension: null }]);
});

test('a signed copy is offered once it is in the data folder', async () => {
  const headers = { Authorization: `Bearer ${server.token}` };
  const download = () => fetch(`${server.url}/api/v1/extension/signed`, { headers });
  const { signedCopy } = await server.api(describeExtension, {});
  expect(signedCopy.exists).toBe(false);
  expect((await download()).status).toBe(404);

  await writeFile(signedCopy.file, 'signed bytes');
  expect((await server.api(describeExtension, {})).signedCopy.exists).toBe(true);
  const response = await download();
  expect(response.headers.get('Content-Disposition')).toContain(`newsvane-${version}.xpi`);
  expect(await response.text()).toBe('signed bytes');
});
