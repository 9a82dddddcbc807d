import { expect, test } from 'vitest';
import { HOUR } from '../../values/time';
import { language } from '../i18n';
import { axisTicks } from './axis';
import { runsOf } from './runs';
import { holdTotals, runningTotal, sumSeries } from './series';

test('ticks fall on round hours of the time zone, and name each new day', () => {
  language.value = 'zh';
  const axis = { start: '2026-01-05T10:00:00+08:00', stepMs: HOUR, steps: 24 };
  expect([...axisTicks(axis, 5)]).toEqual([
    [2, '12:00'],
    [8, '18:00'],
    [14, '1月6日'],
    [20, '06:00'],
  ]);
});

test('a sum is unmeasured only where every part is', () => {
  const parts = [
    [1, null, null, 0],
    [2, 5, null, null],
  ];
  expect(sumSeries(parts)).toEqual([3, 5, null, 0]);
});

test('a running total goes on after a gap', () => {
  expect(runningTotal([1, 2, null, 4])).toEqual([1, 3, null, 7]);
});

test('a summed total does not fall when one site is no longer read', () => {
  const totals = [
    [5, null, null, null],
    [null, 1, null, 3],
  ];
  expect(sumSeries(holdTotals(totals))).toEqual([5, 6, null, 8]);
  expect(sumSeries(holdTotals(totals, [undefined, 1]))).toEqual([6, 6, null, 8]);
});

test('a gap ends a run', () => {
  expect(runsOf([1, 0, null, 4, null], (value) => value !== null)).toEqual([
    [0, 1],
    [3, 3],
  ]);
});
