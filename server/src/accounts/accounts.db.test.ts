import { getStatus } from '@newsvane/shared/api/articles';
import {
  createPairing,
  listBrowsers,
  pairBrowser,
  revokeBrowser,
} from '@newsvane/shared/api/browsers';
import { createClient } from '@newsvane/shared/api/client';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { startServer } from '../server';
import { createSetupLink, createSignInLink } from './links';
import { credentials, guesses, oneTimeCodes, users } from './tables';

const admin = { name: '管理员', password: 'correct horse' };

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

function send(method: string, path: string, body?: object, headers = {}) {
  return fetch(`${server.url}/api/v1/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
}

const codeOf = (link: string | undefined) => link!.split('#code=')[1];
const cookieOf = (response: Response) => ({
  Cookie: response.headers.getSetCookie()[0]!.split(';')[0],
});

test('a setup link creates one admin, once', async () => {
  expect(await (await send('POST', 'session', admin)).json()).toMatchObject({ code: 'no-admin' });
  const first = codeOf(await createSetupLink(server.db, server.url));
  const second = codeOf(await createSetupLink(server.db, server.url));
  expect((await send('POST', 'setup', { ...admin, code: 'guess' })).status).toBe(401);

  const created = await send('POST', 'setup', { ...admin, code: first });
  expect(created.headers.get('Set-Cookie')).toMatch(/HttpOnly; SameSite=Strict/);
  const session = await send('GET', 'session', undefined, cookieOf(created));
  expect(await session.json()).toEqual({ name: admin.name, role: 'admin', demo: false });

  for (const code of [first, second]) {
    expect((await send('POST', 'setup', { ...admin, name: 'other', code })).status).toBe(401);
  }
  expect(await createSetupLink(server.db, server.url)).toBeUndefined();
});

test('a session needs the password, and ends at sign-out', async () => {
  expect((await send('POST', 'session', { ...admin, password: 'wrong' })).status).toBe(401);
  const cookie = cookieOf(await send('POST', 'session', admin));
  expect((await send('GET', 'status', undefined, cookie)).status).toBe(200);
  await send('DELETE', 'session', undefined, cookie);
  expect((await send('GET', 'status', undefined, cookie)).status).toBe(401);
});

test('a session ends when it expires', async () => {
  const cookie = cookieOf(await send('POST', 'session', admin));
  await server.db
    .update(credentials)
    .set({ expiresAt: new Date(Date.now() - 1000) })
    .where(eq(credentials.kind, 'session'));
  expect((await send('GET', 'status', undefined, cookie)).status).toBe(401);
});

test("another origin cannot use the admin's session", async () => {
  const cookie = cookieOf(await send('POST', 'session', admin));
  const pair = (headers: object) => send('POST', 'pairings', undefined, { ...cookie, ...headers });
  expect((await pair({ 'Sec-Fetch-Site': 'same-site' })).status).toBe(403);
  expect((await pair({ Origin: 'http://127.0.0.1:1' })).status).toBe(403);
  expect((await pair({ Origin: server.url })).status).toBe(200);
});

test('a sign-in link works once, and for nothing else', async () => {
  const code = codeOf(await createSignInLink(server.db, server.url, admin.name));
  expect((await send('POST', 'browsers', { secret: code, name: 'x' })).status).toBe(401);
  expect((await send('POST', 'session', { code })).status).toBe(200);
  expect((await send('POST', 'session', { code })).status).toBe(401);
});

test('a pairing code pairs one browser, until that is revoked', async () => {
  const { secret } = await server.api(createPairing, {});
  const pair = () => server.api(pairBrowser, { body: { secret, name: 'Firefox' } });
  const attempts = await Promise.allSettled([pair(), pair()]);
  const paired = attempts.filter((attempt) => attempt.status === 'fulfilled');
  expect(paired).toHaveLength(1);

  const browser = createClient({ baseUrl: server.url, token: paired[0]!.value.token });
  expect(await browser(getStatus, {})).toMatchObject({ articles: 0 });
  await expect(browser(createPairing, {})).rejects.toMatchObject({ status: 403 });

  const { browsers } = await server.api(listBrowsers, {});
  expect(browsers).toMatchObject([{ name: 'Firefox', lastSeenAt: null }]);
  await server.api(revokeBrowser, { params: { id: browsers[0]!.id } });
  await expect(browser(getStatus, {})).rejects.toMatchObject({ status: 401 });
});

test('a pairing code expires', async () => {
  const { secret } = await server.api(createPairing, {});
  await server.db.update(oneTimeCodes).set({ expiresAt: new Date(Date.now() - 1000) });
  expect((await send('POST', 'browsers', { secret, name: 'late' })).status).toBe(401);
});

test('`token create` prints a working token and nothing else', async () => {
  const { stdout } = await newsvane(['token', 'create', '--role', 'viewer'], { env: server.env });
  expect(stdout).toMatch(/^nv_[\w-]+\n$/);
  const viewer = { Authorization: `Bearer ${stdout.trim()}` };
  expect(await (await send('GET', 'session', undefined, viewer)).json()).toMatchObject({
    role: 'viewer',
  });
});

test('no password or token is stored', async () => {
  const rows = [await server.db.select().from(users), await server.db.select().from(credentials)];
  expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${admin.password}|${server.token}`));
});

test('wrong guesses are limited', async () => {
  const statuses = [];
  for (let n = 0; n < 21; n++) statuses.push((await send('POST', 'session', { code: 'x' })).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([401, 429]);
});

test('the limit holds for every process on the database, and ends with its time', async () => {
  const other = await startServer(server);
  onTestFinished(other.stop);
  const signIn = async () => {
    const response = await fetch(`${other.url}/api/v1/session`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(admin),
    });
    return response.status;
  };
  await server.db.delete(guesses);
  await Promise.all(Array.from({ length: 20 }, () => send('POST', 'session', { code: 'x' })));
  expect(await signIn()).toBe(429);

  await server.db.update(guesses).set({ resetsAt: new Date(Date.now() - 1000) });
  expect(await signIn()).toBe(200);
  await expect.poll(() => server.db.$count(guesses), { timeout: 30_000 }).toBe(0);
});
