import { expect, test } from 'vitest';
import { isSafeServerAddress } from './address';

test.for([
  'https://news.example.com',
  'http://127.0.0.1:7878',
  'http://localhost:7878',
  'http://[::1]:7878',
  'http://192.168.1.20',
  'http://100.100.1.2',
  'http://[fd00::5]',
  'http://office-server:7878',
  'http://nas.local',
])('pairs with %s', (address) => expect(isSafeServerAddress(address)).toBe(true));

test.for([
  'http://news.example.com',
  'http://203.0.113.9',
  'http://172.32.0.1',
  'http://3405803785',
  'http://[2001:db8::1]',
  'http://[::ffff:203.0.113.9]',
  'http://127.0.0.1.example.com',
  'http://localhost@example.com',
])('refuses %s', (address) => expect(isSafeServerAddress(address)).toBe(false));
