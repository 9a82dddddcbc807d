import { expect, test } from 'vitest';
import { isAtLeast, isSupported, parseVersion } from './version';

test.each([
  ['/opt/mysql-9.1.0/bin/mysqld  Ver 8.4.2 for Linux on x86_64 (conda-forge)', 'MySQL', '8.4.2'],
  ['mysqld  Ver 10.11.19-MariaDB-0+deb12u1 for debian-linux-gnu on x86_64', 'MariaDB', '10.11.19'],
  ['8.0.39-0ubuntu0.24.04.2', 'MySQL', '8.0.39'],
  ['11.4.2-MariaDB-log', 'MariaDB', '11.4.2'],
])('reads %s', (text, name, version) => {
  expect(parseVersion(text)).toEqual({ name, version });
});

test('another program is no engine', () => {
  expect(parseVersion('GNU bash, version 5.2.15')).toBeUndefined();
});

test('versions compare by number, and only within an engine', () => {
  expect(isSupported({ name: 'MariaDB', version: '10.9.8' })).toBe(false);
  expect(isSupported({ name: 'MariaDB', version: '10.11.0' })).toBe(true);
  expect(isSupported({ name: 'MySQL', version: '8.0.39' })).toBe(false);
  const recorded = { name: 'MySQL', version: '8.4.9' } as const;
  expect(isAtLeast({ name: 'MySQL', version: '8.4.10' }, recorded)).toBe(true);
  expect(isAtLeast({ name: 'MariaDB', version: '11.4.2' }, recorded)).toBe(false);
});
