import { expect, test, vi } from 'vitest';
import config from '../../wxt.config';
import { answer } from './answer';

// A browser keeps an extension out of private windows until its user says otherwise, so the tests in
// real browsers pass with or without these guards.

vi.mock('webextension-polyfill', () => ({
  default: { runtime: { getURL: (path: string) => `moz-extension://ours/${path}` } },
}));
vi.mock('./requests', () => ({
  fromContent: { pageShown: () => 'captured' },
  fromPages: { undo: () => 'undone' },
}));

const NEWS = 'https://news.example/1';

function ask(name: string, url: string, incognito = false) {
  return answer({ name, args: [] }, { url, tab: { incognito } } as never);
}

test.each(['chrome', 'firefox'])('%s offers no switch for private windows', (browser) => {
  const manifest = (config.manifest as (env: object) => object)({ browser });
  expect(manifest).toMatchObject({ incognito: 'not_allowed' });
});

test('a page in a private window is not answered', async () => {
  expect(await ask('pageShown', NEWS)).toBe('captured');
  await expect(ask('pageShown', NEWS, true)).rejects.toThrow('not allowed');
});

test("a web page may not ask what the extension's own pages may", async () => {
  expect(await ask('undo', 'moz-extension://ours/options.html')).toBe('undone');
  await expect(ask('undo', NEWS)).rejects.toThrow('not allowed');
});
