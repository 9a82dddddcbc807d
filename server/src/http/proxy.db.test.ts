import { request } from 'undici';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { createUser } from '../accounts/users';

const PUBLIC_URL = 'https://news.example.com';
const admin = { name: 'admin', password: 'correct horse' };

let direct: TestServer;
let proxied: TestServer;
beforeAll(async () => {
  [direct, proxied] = await Promise.all([
    startTestServer(),
    startTestServer({ NEWSVANE_PUBLIC_URL: PUBLIC_URL }),
  ]);
  await createUser(proxied.db, { ...admin, role: 'admin' });
});
afterAll(() => Promise.all([direct.close(), proxied.close()]));

async function post(server: TestServer, path: string, headers: object, body: object = {}) {
  const response = await request(`${server.url}/api/v1/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
  return { ...response, json: await response.body.json() };
}

test.each([
  [{ host: 'localhost:7878' }, 400],
  [{ host: '[::1]:7878' }, 400],
  [{ host: '192.168.1.5' }, 400],
  [{ host: 'news.example.com' }, 400],
  [{ host: 'rebound.example:7878' }, 403],
  [{ host: '127.0.0.1.rebound.example' }, 403],
  [{ host: 'rebound.example', 'x-forwarded-host': 'localhost' }, 403],
  [{ host: 'localhost', 'x-forwarded-host': 'rebound.example' }, 403],
])('a request to %o gets %i', async (headers, status) => {
  expect((await post(proxied, 'session', headers)).statusCode).toBe(status);
});

test('behind TLS the cookie is secure, and links have the public address', async () => {
  const forwarded = { 'x-forwarded-proto': 'https', origin: PUBLIC_URL };
  const setCookie = String(
    (await post(proxied, 'session', forwarded, admin)).headers['set-cookie'],
  );
  expect(setCookie).toContain('Secure');
  const headers = { ...forwarded, cookie: setCookie.split(';')[0] };
  const { json } = await post(proxied, 'users', headers, { name: 'new', role: 'viewer' });
  expect(json).toMatchObject({ link: expect.stringContaining(`${PUBLIC_URL}/join#code=`) });
});

test("only a proxy's word tells one guesser from another", async () => {
  const lastStatus = async (server: TestServer) => {
    const guess = (n: number) =>
      post(server, 'browsers', { 'x-forwarded-for': `192.0.2.${n}` }, { secret: 'x', name: 'x' });
    for (let n = 0; n < 20; n++) await guess(n);
    return (await guess(20)).statusCode;
  };
  expect([await lastStatus(direct), await lastStatus(proxied)]).toEqual([429, 401]);
});
