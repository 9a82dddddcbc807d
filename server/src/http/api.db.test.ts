import { ROLES, ROLES_WITH_ACCESS } from '@newsvane/shared/api/endpoint';
import { getOpenApi } from '@newsvane/shared/api/openapi';
import type { Router } from 'express';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startTestServer, type TestServer } from '../../../test/support/server';
import { gateOf } from '../accounts/gate';
import { createToken } from '../accounts/tokens';
import { capabilities } from '../capabilities';
import { createApp } from './app';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

function send(method: string, path: string, token?: string, body?: string) {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  return fetch(server.url + path, { method, headers, body });
}

test('every route admits exactly the roles that it declares', async () => {
  const endpoints = capabilities
    .flatMap((capability) => capability.routes?.(server) ?? [])
    .map((route) => route.endpoint);
  const open = endpoints.filter(({ access }) => access === 'public');
  expect(open.map(({ method, path }) => `${method} ${path}`)).toEqual([
    'POST /api/v1/setup',
    'POST /api/v1/session',
    'POST /api/v1/browsers',
    'GET /api/v1/feeds/:secret',
  ]);

  const tokens = await Promise.all(ROLES.map((role) => createToken(server.db, role, role)));
  for (const { method, path, access } of endpoints) {
    if (access === 'public') continue;
    const refusalOf = async (token?: string) => {
      const response = await send(method, path.replace(/:\w+/g, '999999'), token);
      await response.body?.cancel();
      return [401, 403].includes(response.status) ? response.status : 'admitted';
    };
    const admitted: readonly string[] = ROLES_WITH_ACCESS[access];
    expect(await Promise.all([undefined, 'nv_x', ...tokens].map(refusalOf)), path).toEqual([
      401,
      401,
      ...ROLES.map((role) => (admitted.includes(role) ? 'admitted' : 403)),
    ]);
  }
});

test('no route is served that declares no rule', () => {
  const routes = capabilities.flatMap((capability) => capability.routes?.(server) ?? []);
  const rules = ['public', ...Object.keys(ROLES_WITH_ACCESS)];
  const ruled = routes.filter(({ endpoint }) => rules.includes(endpoint.access));
  const declared = new Set(ruled.map(({ endpoint }) => endpoint.path));

  const pathsIn = ({ stack = [] }: Partial<Router>): string[] =>
    stack.flatMap(({ route, handle }) => route?.path ?? pathsIn(handle as Partial<Router>));
  const served = pathsIn(createApp(server, routes, gateOf(server)).router);
  expect(served.filter((path) => !declared.has(path))).toEqual([
    '/healthz',
    getOpenApi.path,
    '/{*page}',
  ]);
});

test.each([
  ['broken JSON', '{"articles": [', 400, /cannot be read/],
  ['another shape', '{"articles": 1}', 400, /articles/],
  ['too many rows', JSON.stringify({ articles: Array(501).fill({}) }), 400, /500/],
  ['too many bytes', `"${'x'.repeat(65 * 2 ** 20)}"`, 413, /over 64 MB/],
])('%s gets a problem document', async (_, body, status, detail) => {
  const response = await send('POST', '/api/v1/articles', server.token, body);
  expect(response.headers.get('Content-Type')).toMatch(/^application\/problem\+json/);
  expect(await response.json()).toMatchObject({ status, detail: expect.stringMatching(detail) });
});

test('only the health check answers a stranger', async () => {
  expect((await send('GET', '/healthz')).status).toBe(200);
  expect((await send('GET', '/api/v1/nothing')).status).toBe(401);
  expect((await send('GET', '/api/v1/nothing', server.token)).status).toBe(404);
});

test('OpenAPI describes every route, down to the fields of a row', async () => {
  const { paths } = await (await send('GET', '/api/v1/openapi.json', server.token)).json();
  const routes = capabilities.flatMap((capability) => capability.routes?.(server) ?? []);
  const operations = Object.values<object>(paths).flatMap((path) => Object.keys(path));
  expect(operations).toHaveLength(routes.length + 1);

  const { schema } = paths['/api/v1/articles'].post.requestBody.content['application/json'];
  expect(schema.properties.articles).toMatchObject({
    maxItems: 500,
    items: { required: ['title'], properties: { url: { type: 'string' } } },
  });
  expect(paths['/api/v1/stories/{id}'].get.parameters).toMatchObject([
    { name: 'id', in: 'path', required: true },
  ]);
});
