import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTime } from './time';

const NOW = new Date('2026-01-06T00:30:00+08:00');

test.each([
  ['发布于 2025年12月5日 08:30 来源：晨江网', '2025-12-05T08:30'],
  ['2025年12月05日08:30:12', '2025-12-05T08:30:12'],
  ['２０２５－１２－０５　０８：３０', '2025-12-05T08:30'],
  ['2025.12.5 星期五 下午3:05', '2025-12-05T15:05'],
  ['2025年12月5日 8时30分', '2025-12-05T08:30'],
  ['202512/0508:30', '2025-12-05T08:30'],
  ['25-12-05 08:30', '2025-12-05T08:30'],
  ['at 2025-12-05T00:30:00.000Z', '2025-12-05T08:30'],
  ['Posted Dec. 5, 2025 at 3:05 p.m. UTC', '2025-12-05T23:05'],
  ['5 December 2025', '2025-12-05T00:00'],
  ['刚刚', '2026-01-06T00:30'],
  ['半小时前', '2026-01-06T00:00'],
  ['3小时前', '2026-01-05T21:30'],
  ['10 分鐘前', '2026-01-06T00:20'],
  ['2 days ago', '2026-01-04T00:30'],
  ['今天 00:10', '2026-01-06T00:10'],
  ['昨天08:30', '2026-01-05T08:30'],
  ['前天 晚上8:30', '2026-01-04T20:30'],
  ['11月27日', '2025-11-27T00:00'],
  ['1月5日 08:30', '2026-01-05T08:30'],
  ['11-27 09:15', '2025-11-27T09:15'],
  ['11-2709:15', '2025-11-27T09:15'],
])('reads %s', (text, expected) => {
  expect(findTime(text, NOW)).toEqual(new Date(`${expected}+08:00`));
});

test.each([
  '',
  '2025年2月30日',
  '电话 010-12345678',
  '比分 3-1',
  '01/02/2026',
  '2025年12月',
  '08:30',
])('finds no time in "%s"', (text) => {
  expect(findTime(text, NOW)).toBeUndefined();
});

test('a day without a year is the latest such day', () => {
  const now = fc.date({
    min: new Date('2001-01-01'),
    max: new Date('2090-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(now, fc.integer({ min: 0, max: 360 * 24 * 60 }), (readAt, minutesAgo) => {
      const time = new Date((Math.floor(readAt.getTime() / 60_000) - minutesAgo) * 60_000);
      const clock = new Date(time.getTime() + 8 * 3_600_000).toISOString();
      const text = `${clock.slice(5, 7)}月${clock.slice(8, 10)}日 ${clock.slice(11, 16)}`;
      expect(findTime(text, readAt)).toEqual(time);
    }),
  );
});
