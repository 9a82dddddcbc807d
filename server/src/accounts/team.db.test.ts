import { postCaptures } from '@newsvane/shared/api/captures';
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { createClient } from '@newsvane/shared/api/client';
import { getSession } from '@newsvane/shared/api/accounts';
import { createPairing, pairBrowser } from '@newsvane/shared/api/browsers';
import {
  grantToken,
  inviteUser,
  listAuditLog,
  listTokens,
  renewPasswordLink,
  revokeToken,
  updateUser,
  type UserRole,
} from '@newsvane/shared/api/team';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';
import { startTestServer, type TestServer } from '../../../test/support/server';

const password = 'correct horse';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

function send(method: string, path: string, body?: object, Cookie = '') {
  return fetch(`${server.url}/api/v1/${path}`, {
    method,
    headers: { 'Content-Type': 'application/json', Cookie },
    body: JSON.stringify(body),
  });
}

const codeOf = (link: string) => new URLSearchParams(link.split('#')[1]).get('code');
const clientOf = (token: string) => createClient({ baseUrl: server.url, token });
const roleOf = (token: string) =>
  clientOf(token)(getSession, {}).then(
    ({ role }) => role,
    ({ status }) => status,
  );

async function join(name: string, role: UserRole) {
  const { link, user } = await server.api(inviteUser, { body: { name, role } });
  const joined = await send('POST', 'session', { code: codeOf(link), password });
  const cookie = joined.headers.getSetCookie()[0]!.split(';')[0];
  const ask = (method: string, path: string, body?: object) => send(method, path, body, cookie);
  const grant = async (granted: string): Promise<string> =>
    (await (await ask('POST', 'tokens', { name: `${name} ${granted}`, role: granted })).json())
      .token;
  const change = (body: object) => server.api(updateUser, { params: { id: user.id }, body });
  return { ...user, ask, grant, change };
}

test('an invitation sets a password once, and a new link withdraws it', async () => {
  const body = { name: '小王', role: 'viewer' } as const;
  const { link: first, user } = await server.api(inviteUser, { body });
  await expect(server.api(inviteUser, { body })).rejects.toMatchObject({ code: 'name-taken' });
  expect((await send('POST', 'session', { name: user.name, password: '' })).status).toBe(401);

  const { link } = await server.api(renewPasswordLink, { params: { id: user.id } });
  const statuses = [];
  for (const attempt of [
    { code: codeOf(first), password },
    { code: codeOf(link) },
    { code: codeOf(link), password },
    { code: codeOf(link), password },
    { name: user.name, password },
  ]) {
    statuses.push((await send('POST', 'session', attempt)).status);
  }
  expect(statuses).toEqual([401, 401, 200, 401, 200]);
});

test('a token is never stronger than its user, also after a demotion', async () => {
  const user = await join('analyst', 'analyst');
  expect((await user.ask('POST', 'tokens', { name: 'x', role: 'admin' })).status).toBe(403);
  const tokens = [await user.grant('analyst'), await user.grant('collector')];
  const minted = clientOf(tokens[0]!)(grantToken, { body: { name: 'x', role: 'viewer' } });
  await expect(minted).rejects.toMatchObject({ status: 403 });

  await user.change({ role: 'viewer' });
  expect(await Promise.all(tokens.map(roleOf))).toEqual(['viewer', 401]);
  expect((await user.ask('POST', 'pairings')).status).toBe(403);
  expect((await user.ask('POST', 'tokens', { name: 'x', role: 'collector' })).status).toBe(403);

  await user.change({ role: 'admin' });
  expect(await Promise.all(tokens.map(roleOf))).toEqual(['analyst', 'collector']);
  await expect(user.change({ disabled: true })).rejects.toMatchObject({ code: 'last-admin' });
  await expect(user.change({ role: 'viewer' })).rejects.toMatchObject({ code: 'last-admin' });
});

test('a token is revoked by its user or an admin, and by nobody else', async () => {
  const [owner, other] = [await join('owner', 'viewer'), await join('other', 'analyst')];
  const token = await owner.grant('viewer');
  const { id } = (await server.api(listTokens, {})).tokens.at(-1)!;
  expect(await (await other.ask('GET', 'tokens')).json()).toEqual({ tokens: [] });
  expect((await other.ask('DELETE', `tokens/${id}`)).status).toBe(404);
  expect(await roleOf(token)).toBe('viewer');
  await server.api(revokeToken, { params: { id } });
  expect(await roleOf(token)).toBe(401);
});

test('disabling ends all that a user holds', async () => {
  const user = await join('leaver', 'analyst');
  const token = await user.grant('analyst');
  const { secret } = await (await user.ask('POST', 'pairings')).json();
  await user.change({ disabled: true });
  expect(await roleOf(token)).toBe(401);
  expect((await user.ask('GET', 'session')).status).toBe(401);
  expect((await send('POST', 'browsers', { secret, name: 'late' })).status).toBe(401);
  expect((await send('POST', 'session', { name: user.name, password })).status).toBe(401);
  await user.change({ disabled: false });
  expect((await send('POST', 'session', { name: user.name, password })).status).toBe(200);
});

test('a password is changed with the old one, or reset on the command line', async () => {
  const { name, ask } = await join('forgetful', 'viewer');
  const next = 'another password';
  expect((await ask('PUT', 'password', { current: 'wrong', password: next })).status).toBe(400);
  expect((await ask('PUT', 'password', { current: password, password: next })).status).toBe(204);
  expect((await ask('GET', 'session')).status).toBe(401);

  const { stdout } = await newsvane(['user', 'reset', name], { env: server.env });
  expect((await send('POST', 'session', { name, password: next })).status).toBe(401);
  expect((await send('POST', 'session', { name, password: stdout.trim() })).status).toBe(200);
});

test.each([
  ['changing a password keeps', 'change', ['analyst', 'collector']],
  ['a reset by link revokes', 'link', [401, 401]],
  ['a reset on the command line revokes', 'command', [401, 401]],
] as const)("%s the user's tokens and browsers", async (_, way, roles) => {
  const user = await join(`by ${way}`, 'analyst');
  const { secret } = await (await user.ask('POST', 'pairings')).json();
  const browser = await server.api(pairBrowser, { body: { secret, name: 'Chrome' } });
  const held = [await user.grant('analyst'), browser.token];

  const ways = {
    change: () => user.ask('PUT', 'password', { current: password, password: 'another one' }),
    command: () => newsvane(['user', 'reset', user.name], { env: server.env }),
    async link() {
      const { link } = await server.api(renewPasswordLink, { params: { id: user.id } });
      await send('POST', 'session', { code: codeOf(link), password: 'another one' });
    },
  };
  await ways[way]();
  expect((await user.ask('GET', 'session')).status).toBe(401);
  expect(await Promise.all(held.map(roleOf))).toEqual(roles);
  expect(await roleOf(server.token)).toBe('admin');
});

test('the audit log has changes, and neither refusals, reading nor captures', async () => {
  const { secret } = await server.api(createPairing, {});
  const { token } = await server.api(pairBrowser, { body: { secret, name: 'Firefox' } });
  await server.api(updatePreferences, { body: { timeZone: 'UTC' } });

  await expect(clientOf(token)(updatePreferences, { body: {} })).rejects.toThrow('role');
  const now = new Date().toISOString();
  const article = { url: 'https://news.example/1', title: '读过的文章' };
  const captures = [{ receipt: crypto.randomUUID(), capturedAt: now, article }];
  await clientOf(token)(postCaptures, { body: { sentAt: now, captures } });
  await server.api(listTokens, {});

  const { entries } = await server.api(listAuditLog, { query: { limit: 500 } });
  expect(entries.slice(0, 2)).toMatchObject([
    { actor: '(token test)', action: 'PATCH /api/v1/preferences' },
    { action: 'POST /api/v1/browsers', details: { name: 'Firefox' } },
  ]);
  expect(entries).toContainEqual(
    expect.objectContaining({ actor: null, details: { user: 'forgetful' } }),
  );
  expect(JSON.stringify(entries)).not.toContain(password);
});
