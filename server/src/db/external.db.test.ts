import getPort from 'get-port';
import { expect, inject, test } from 'vitest';
import { newsvane } from '../../../test/support/cli';

async function failureWith(DATABASE_URL: string) {
  const result = await newsvane(['token', 'create', '--role', 'viewer'], { env: { DATABASE_URL } });
  expect(result).toMatchObject({ exitCode: 1, stdout: '' });
  expect(result.stderr).toMatch(/^newsvane: .+\n$/);
  expect(result.stderr).not.toContain('sesame');
  return result.stderr;
}

const testServerWith = (parts: Partial<URL>) =>
  Object.assign(new URL(inject('mysqlUrl')), parts).href;

test('a server that is away', async () => {
  const place = `127.0.0.1:${await getPort({ host: '127.0.0.1' })}`;
  expect(await failureWith(`mysql://ann:sesame@${place}/news`)).toContain(
    `Cannot reach MySQL at ${place} (ECONNREFUSED). Start it`,
  );
});

test('a wrong password', async () => {
  const url = testServerWith({ password: 'sesame', pathname: 'news' });
  expect(await failureWith(url)).toContain('Check the name and the password');
});

test('a database that does not exist', async () => {
  const url = testServerWith({ pathname: 'newsvane_absent' });
  expect(await failureWith(url)).toContain('has no database "newsvane_absent"');
});

test.each([
  'postgres://ann:sesame@localhost/news',
  'mysql://ann:sesame@localhost',
  'mysql://localhost:12/sesame@localhost/news',
  'mysql://ann:100%sesame@localhost/news',
  'sesame',
])('a malformed address: %s', async (url) => {
  expect(await failureWith(url)).toContain('must look like mysql://');
});
