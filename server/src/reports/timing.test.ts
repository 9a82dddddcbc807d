import { expect, test } from 'vitest';
import { latestTime, timeAfter, timeBefore } from './timing';

const at = (time: string) => new Date(time);

test.each([
  ['daily', 'Asia/Shanghai', '2026-03-01T08:30+08:00', '2026-03-02T08:30+08:00'],
  ['weekly', 'Asia/Shanghai', '2026-02-22T08:30+08:00', '2026-03-01T08:30+08:00'],
  ['monthly', 'Asia/Shanghai', '2026-02-01T08:30+08:00', '2026-03-01T08:30+08:00'],
  ['daily', 'America/New_York', '2026-03-07T08:30-05:00', '2026-03-08T08:30-04:00'],
] as const)('%s times in %s follow one another', (cadence, zone, first, second) => {
  const timing = { cadence, time: '08:30', weekday: 7 };
  expect(timeAfter(timing, zone, at(first))).toEqual(at(second));
  expect(timeBefore(timing, zone, at(second))).toEqual(at(first));
  for (const late of [0, 400, 20_000]) {
    expect(latestTime(timing, zone, new Date(Date.parse(second) + late))).toEqual(at(second));
  }
  expect(latestTime(timing, zone, new Date(Date.parse(second) - 400))).toEqual(at(first));
});
