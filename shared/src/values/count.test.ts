import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCount } from './count';

test.each([
  ['36,072', 36_072],
  ['1.2万', 12_000],
  ['1.15万', 11_500],
  ['418亿', 41_800_000_000],
  ['10万+', 100_000],
  ['３，９３０', 3930],
  ['2.5k', 2500],
  ['12.0', 12],
  ['9.87654E+05', 987_654],
  ['0', 0],
])('%s is %d', (text, count) => {
  expect(parseCount(text)).toBe(count);
});

test.each(['', '1.5', '36.000', '1,23', '-5', '万', '$articleStat.pv'])(
  '"%s" is no count',
  (text) => {
    expect(parseCount(text)).toBeUndefined();
  },
);

test('any count comes back, with or without its commas', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), (count) => {
      expect([String(count), count.toLocaleString('en')].map(parseCount)).toEqual([count, count]);
    }),
  );
});
