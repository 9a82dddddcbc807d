import { expect, test } from 'vitest';
import { nextRun } from './schedule';

test.each([
  ['2026-03-01T00:10:00Z', 'Asia/Shanghai', '2026-03-01T00:30:00.000Z'],
  ['2026-03-01T00:30:00Z', 'Asia/Shanghai', '2026-03-01T12:05:00.000Z'],
  ['2026-03-01T13:00:00Z', 'Asia/Shanghai', '2026-03-02T00:30:00.000Z'],
  // The night on which New York's clocks go forward.
  ['2026-03-08T02:00:00Z', 'America/New_York', '2026-03-08T12:30:00.000Z'],
])('after %s in %s, the next set time of day is %s', (last, zone, expected) => {
  const next = nextRun({ kind: 'daily', times: ['20:05', '08:30'] }, new Date(last), zone);
  expect(next.toISOString()).toBe(expected);
});

test('an interval counts from the last run', () => {
  expect(nextRun({ kind: 'interval', minutes: 15 }, new Date(0), 'UTC').getTime()).toBe(900_000);
});
