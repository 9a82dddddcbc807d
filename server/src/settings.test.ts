import { expect, test } from 'vitest';
import { readSettings } from './settings';

test('a blank variable is as good as none, and the default is loopback', () => {
  const settings = readSettings({ NEWSVANE_HOST: ' ', NEWSVANE_PORT: '', DATABASE_URL: '' });
  expect(settings).toMatchObject({ host: '127.0.0.1', port: 7878, databaseUrl: undefined });
});

test('a list may have spaces and a last comma', () => {
  const { allowPrivate } = readSettings({ NEWSVANE_ALLOW_PRIVATE: '10.0.0.0/8, ::1,' });
  expect(allowPrivate).toEqual(['10.0.0.0/8', '::1']);
});

test.each([
  ['NEWSVANE_PORT', '70000'],
  ['NEWSVANE_ALLOW_PRIVATE', '10.0.0.0/88'],
  ['NEWSVANE_COLLECT', 'no'],
  ['NEWSVANE_PROXIES', 'proxy:8080'],
  ['NEWSVANE_KEEP_TASKS_DAYS', '0'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(name);
});
