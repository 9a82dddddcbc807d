import { expect, test, vi } from 'vitest';
import { maySave } from './policy';

// It refuses to load outside a browser, and `maySave` goes by the address alone.
vi.mock('webextension-polyfill', () => ({ default: {} }));

test.each([
  ['https://mail.example.com/inbox/1', false],
  ['https://webmail.example.com/', false],
  ['https://eu.outlook.example.com/', false],
  ['https://passport.example.com/', false],
  ['https://dailymail.example.com/news/1', true],
  ['https://blog.example.com/mail.html', true],
])('"save this page" at %s is offered: %s', (address, isOffered) => {
  expect(maySave(address)).toBe(isOffered);
});
