import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../values/time';
import { formatCount, formatDuration, formatPeriod, formatRelative, formatTime } from './format';
import { language } from './i18n';
import { word } from './words';
import { dayOf, startOfDay, timeZone } from './zone';

const now = Date.parse('2026-01-05T12:00:00+08:00');

beforeEach(() => {
  language.value = 'zh';
  timeZone.value = 'Asia/Shanghai';
});

test('counts are written as each language writes them, and unknown is not zero', () => {
  const counts = [0, 9999, 12_000, 300_000_000, undefined];
  expect(counts.map((count) => formatCount(count))).toEqual(['0', '9999', '1.2万', '3亿', '—']);
  expect(formatCount(97_304_321)).toBe('9730万');
  language.value = 'en';
  expect(counts.map((count) => formatCount(count))).toEqual(['0', '10K', '12K', '300M', '—']);
});

test('times follow the chosen zone, and name any year but this one', () => {
  expect(formatTime('2026-01-04T16:30:00Z', now)).toBe('1月5日 00:30');
  expect(formatTime('2025-11-05T00:00:00Z', now)).toBe('2025年11月5日 08:00');
  timeZone.value = 'America/New_York';
  expect(formatTime('2026-01-04T16:30:00Z', now)).toBe('1月4日 11:30');
});

test('recent times are relative', () => {
  const offsets = [-5000, -5 * MINUTE, 3.9 * HOUR, -25 * HOUR];
  expect(offsets.map((offset) => formatRelative(now + offset, now))).toEqual([
    '刚刚',
    '5分钟前',
    '3小时后',
    '1月4日 11:00',
  ]);
  expect(formatDuration(90 * MINUTE)).toBe('1.5小时');
});

test('a period leaves out the day on which it ends', () => {
  const period = [startOfDay('2025-11-03'), startOfDay('2025-11-10'), now] as const;
  expect(formatPeriod(...period)).toBe('2025年11月3日 – 11月9日');
  language.value = 'en';
  expect(formatPeriod(...period)).toBe('Nov 3 – Nov 9, 2025');
});

test('messages follow the language, with English plurals', () => {
  expect(word('coverage', { covered: 3, n: 41 })).toBe('3/41 篇');
  language.value = 'en';
  expect([0, 1, 2].map((n) => word('articleCount', { n }))).toEqual([
    '0 articles',
    '1 article',
    '2 articles',
  ]);
});

test('a day starts at its first instant in every zone, clock changes included', () => {
  const zones = ['Asia/Shanghai', 'Asia/Kathmandu', 'America/Santiago', 'America/Havana', 'UTC'];
  const days = fc
    .date({ min: new Date('2024-01-01'), max: new Date('2027-01-01'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));
  const examples: [string, string][] = [
    ['America/Santiago', '2025-09-07'],
    ['America/Santiago', '2025-04-06'],
    ['America/Havana', '2025-11-02'],
    ['America/New_York', '2025-03-09'],
    ['Europe/London', '2025-10-26'],
  ];
  const property = fc.property(fc.constantFrom(...zones), days, (zone, day) => {
    timeZone.value = zone;
    const start = startOfDay(day).getTime();
    expect(dayOf(start)).toBe(day);
    expect(dayOf(start - 1) < day).toBe(true);
  });
  fc.assert(property, { examples });
});
