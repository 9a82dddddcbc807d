import { expect, test } from 'vitest';
import { createTurns } from './turns';

test('writers run one at a time, and each gets its own result or failure', async () => {
  const inTurn = createTurns();
  let [running, most] = [0, 0];
  const write = async (number: number) => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    if (number === 1) throw new Error('refused');
    return number;
  };
  const results = [0, 1, 2, 3].map((number) => inTurn(60_000, () => write(number)).catch(String));
  expect(await Promise.all(results)).toEqual([0, 'Error: refused', 2, 3]);
  expect(most).toBe(1);
});

test('writers that never finish do not keep the next one out', async () => {
  const inTurn = createTurns();
  for (let stuck = 0; stuck < 2; stuck++) void inTurn(10, () => new Promise(() => undefined));
  expect(await inTurn(10, async () => 'stored')).toBe('stored');
});
