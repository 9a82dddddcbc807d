import { HOUR } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Matches } from '../index/matches';
import { facetsOf } from './facets';
import { firstOf } from './order';

// New York's clocks go forward on the third of these days.
const START = Date.UTC(2025, 2, 7);
const match = fc.record({
  time: fc.nat(200).map((halves) => START + (halves * HOUR) / 2),
  site: fc.constantFrom('sohu', 'sina'),
  score: fc.nat(3),
});
const lists = fc
  .array(match, { maxLength: 100, size: 'max' })
  .map((list) => list.map((one, id) => ({ ...one, id })));

test.each(['America/New_York', 'Asia/Kathmandu'])(
  'matches are counted by day in %s',
  (timeZone) => {
    const format = new Intl.DateTimeFormat('sv', { timeZone });
    fc.assert(
      fc.property(lists, (list) => {
        const { days, sites } = facetsOf(Matches.from(list), timeZone);
        expect(days.flatMap(({ day, count }) => Array(count).fill(day))).toEqual(
          list.map(({ time }) => format.format(time)).sort(),
        );
        expect(sites.find(({ site }) => site === 'sohu')?.count ?? 0).toBe(
          list.filter(({ site }) => site === 'sohu').length,
        );
      }),
    );
  },
);

test('the first few are those that a full sort puts first', () => {
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 5 }), (list, count) => {
      const sorted = list.toSorted((a, b) => b.score - a.score || b.time - a.time || b.id - a.id);
      expect(firstOf(Matches.from(list), count, 'relevance')).toEqual(sorted.slice(0, count));
    }),
  );
});
