import { ROLES_WITH_ACCESS, type Endpoint, type Role } from '@newsvane/shared/api/endpoint';
import { expect, test } from 'vitest';
import { capabilities } from '../capabilities';
import type { Context } from '../context';
import { readSettings } from '../settings';

// `api.db.test.ts` holds each route to the access that it declares. This holds the declarations, so
// that giving a weaker role more takes a line here too.

const context = { settings: readSettings({}) } as Context;
const endpoints = capabilities
  .flatMap((capability) => capability.routes?.(context) ?? [])
  .map((route) => route.endpoint);

function admits({ access }: Endpoint, role: Role) {
  return access !== 'public' && ROLES_WITH_ACCESS[access].some((one) => one === role);
}

function namesOf(belongs: (endpoint: Endpoint) => boolean) {
  const named = endpoints.filter(belongs).map(({ method, path }) => `${method} ${path}`);
  return named.map((name) => name.replace('/api/v1', '')).toSorted();
}

test('users, settings, backups and deleting are for admins alone', () => {
  expect(namesOf(({ access }) => access === 'administer')).toEqual([
    'DELETE /articles/:id',
    'GET /audit',
    'GET /backups',
    'GET /storage',
    'GET /storage/expired',
    'GET /users',
    'PATCH /preferences',
    'PATCH /users/:id',
    'POST /backups',
    'POST /reanalysis',
    'POST /users',
    'POST /users/:id/link',
  ]);
});

test('a viewer changes nothing but what is their own', () => {
  expect(namesOf((one) => admits(one, 'viewer') && one.method !== 'GET')).toEqual([
    'DELETE /session',
    'DELETE /tokens/:id',
    'POST /mcp',
    'POST /notifications/take',
    'POST /stories/of-page',
    'POST /tokens',
    'POST /watches/:id/read',
    'PUT /password',
  ]);
});

test('beyond that, a collector only submits', () => {
  expect(namesOf((one) => admits(one, 'collector') && !admits(one, 'viewer'))).toEqual([
    'POST /articles',
    'POST /captures',
    'POST /captures/undo',
    'POST /readings',
    'POST /sources/follow',
    'POST /tasks/lease',
    'POST /tasks/renew',
    'POST /tasks/results',
  ]);
});

test('a collector reads only what the popup shows', () => {
  expect(namesOf((one) => admits(one, 'collector') && one.method === 'GET')).toEqual([
    'GET /alerts',
    'GET /calendar',
    'GET /preferences',
    'GET /search',
    'GET /search/suggestions',
    'GET /session',
    'GET /status',
    'GET /stories',
    'GET /stories/:id',
    'GET /stories/:id/trend',
    'GET /watches',
    'GET /watches/:id',
    'GET /watches/:id/stories',
  ]);
});
