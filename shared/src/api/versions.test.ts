import { expect, test } from 'vitest';
import manifest from '../../../package.json';
import { availableUpdate, OLDEST_SERVER, requiredUpdate } from './versions';

test('the extension and the server of one release work together', () => {
  const { version } = manifest;
  expect(requiredUpdate({ version, oldestServer: OLDEST_SERVER }, version)).toBeUndefined();
});

test.each([
  ['0.0.9', '0.0.1', '7.0.0', 'update-extension'],
  ['7.0.0', '6.0.0', '9.0.0', undefined],
  ['7.10.0', '7.9.0', '7.9.0', undefined],
  ['7.10.0', '7.10.0', '7.9.0', 'update-server'],
  ['7.10.0', '7.9.0', '7.10.0', undefined],
])('extension %s, which needs %s, on server %s: %s', (version, oldestServer, server, needed) => {
  expect(requiredUpdate({ version, oldestServer }, server)).toBe(needed);
});

test.each([
  ['0.9.0', '0.10.0', 'update-extension'],
  ['1.0.1', '1.0.0', 'update-server'],
  ['1.2.0', '1.2.0', undefined],
  ['1.2.0', '1.2.0-beta.1', undefined],
])('between extension %s and server %s there is %s', (extension, server, available) => {
  expect(availableUpdate(extension, server)).toBe(available);
});
