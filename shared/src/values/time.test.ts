import fc from 'fast-check';
import { expect, test } from 'vitest';
import { beijingDay, parseTime } from './time';

test.each([
  ['2026-01-05T08:30:00+08:00', '2026-01-05T00:30Z'],
  ['2026-01-05T08:30:00.250Z', '2026-01-05T08:30:00.250Z'],
  ['2026-01-05 08:30:00 -0500', '2026-01-05T13:30Z'],
  ['2026-01-05 08:30 GMT+8', '2026-01-05T00:30Z'],
  ['2026-01-05 08:30', '2026-01-05T00:30Z'],
  ['2026-01-05', '2026-01-04T16:00Z'],
  ['20260105', '2026-01-04T16:00Z'],
  ['2026/1/5 8:30', '2026-01-05T00:30Z'],
  ['2026年1月5日 8:30', '2026-01-05T00:30Z'],
  ['2026年01月05日08时30分', '2026-01-05T00:30Z'],
  ['２０２６年１月５日　下午８：３０', '2026-01-05T12:30Z'],
  ['2026/1/5 12:05 AM', '2026-01-04T16:05Z'],
  ['Mon, 05 Jan 2026 08:30:00 GMT', '2026-01-05T08:30Z'],
  ['Mon, 05 Jan 2026 08:30:00', '2026-01-05T00:30Z'],
])('%s is %s', (text, instant) => {
  expect(parseTime(text)).toEqual(new Date(instant));
});

test.each(['01/02/2026', '2026-11', '2026-02-30', '2026-01-05 25:00', '46027', '昨天', ''])(
  '"%s" is not one clear time',
  (text) => {
    expect(parseTime(text)).toBeUndefined();
  },
);

const anyTime = fc.date({
  min: new Date('1900-01-01'),
  max: new Date('2200-01-01'),
  noInvalidDate: true,
});

test('ISO 8601 comes back exactly', () => {
  fc.assert(
    fc.property(anyTime, (time) => {
      expect(parseTime(time.toISOString())).toEqual(time);
    }),
  );
});

test("a time's Beijing day began less than a day before it", () => {
  fc.assert(
    fc.property(anyTime, (time) => {
      const sinceMidnight = time.getTime() - parseTime(beijingDay(time))!.getTime();
      expect(Math.floor(sinceMidnight / 86_400_000)).toBe(0);
    }),
  );
});
