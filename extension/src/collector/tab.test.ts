import { expect, onTestFinished, test, vi } from 'vitest';
import { loadInTab } from './tab';

const create = vi.hoisted(() => vi.fn<() => void>());
vi.mock('webextension-polyfill', () => ({ default: { tabs: { create } } }));

test('no tab is opened once its batch has run out of time, as while it waited its turn', async () => {
  vi.stubGlobal('navigator', { locks: { request: (_: string, run: () => unknown) => run() } });
  onTestFinished(() => void vi.unstubAllGlobals());
  await expect(loadInTab('https://yunlan.example/', Date.now())).rejects.toMatchObject({
    reason: 'timeout',
  });
  expect(create).not.toHaveBeenCalled();
});
