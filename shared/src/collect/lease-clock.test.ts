import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../values/time';
import { renewing } from './lease-clock';

test('a lease is renewed for as long as its work lasts, even after a renewal has failed', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const renew = vi.fn<() => Promise<void>>(() => Promise.reject(new Error('The server is away.')));
  const work = new Promise((resolve) => setTimeout(resolve, MINUTE, 'done'));
  const renewed = renewing(work, renew);
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(await renewed).toBe('done');
  expect(renew).toHaveBeenCalledTimes(2);
});
