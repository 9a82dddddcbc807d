import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AddressGuard } from './private-addresses';

// Nothing here opens a socket.
const guard = new AddressGuard([]);

test.each([
  '0.0.0.0',
  '127.0.0.1',
  '10.1.2.3',
  '172.31.0.1',
  '192.168.1.1',
  '169.254.0.7',
  '100.64.0.1',
  '198.18.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '::',
  '::1',
  'fe80::1',
  'fd00::1',
  '::ffff:10.0.0.1',
  '::7f00:1',
  '64:ff9b::a00:1',
  '2002:a00:1::1',
])('%s is private', (ip) => expect(guard.permits(ip)).toBe(false));

test.each(['172.32.0.1', '100.128.0.1', '2400:1234::1'])('%s is public', (ip) =>
  expect(guard.permits(ip)).toBe(true),
);

test('an IPv4 address is judged the same when it is written as IPv6', () => {
  fc.assert(
    fc.property(fc.ipV4(), (ip) => {
      expect(guard.permits(`::ffff:${ip}`)).toBe(guard.permits(ip));
    }),
  );
});

test('only the listed addresses and ranges are let through', () => {
  const lenient = new AddressGuard(['10.1.0.0/16', '127.0.0.1', 'fd00::/8']);
  const permitted = ['10.1.9.9', '10.2.0.1', '127.0.0.1', '127.0.0.2', 'fd00::5', '::1'].filter(
    (ip) => lenient.permits(ip),
  );
  expect(permitted).toEqual(['10.1.9.9', '127.0.0.1', 'fd00::5']);
  expect(() => new AddressGuard(['intranet'])).toThrow('"intranet" is not an address');
});

test.each(['2130706433', '0x7f.1', '127.1', '[::1]', 'localhost.', 'app.localhost'])(
  'http://%s/ is known for private by its name',
  (host) => expect(() => guard.checkName(new URL(`http://${host}/`))).toThrow('private address'),
);

test.each([
  ['https://www.yunlan.com/', ['93.184.216.34'], true],
  ['https://www.yunlan.com/', [], true],
  ['https://www.yunlan.com/', ['93.184.216.34', '10.0.0.5'], false],
  ['https://news.163.com/', ['127.0.0.1'], true],
  ['http://wiki/', [], false],
  ['http://printer.local./', [], false],
])('through a proxy, %s at %j is permitted: %s', async (url, addresses, isPermitted) => {
  const checking = guard.checkForProxy(new URL(url), () => Promise.resolve(addresses));
  const reason = await checking.catch((error: { reason: string }) => error.reason);
  expect(reason).toBe(isPermitted ? undefined : 'refused');
});
