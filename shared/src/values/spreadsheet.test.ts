import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guardCell, toCsvLine, unguardCell } from './spreadsheet';

test('no guarded cell starts a formula, and each comes back whole', () => {
  const cells = fc.string({ unit: fc.constantFrom("'", '=', '+', '-', '@', '\t', '甲', '1') });
  fc.assert(
    fc.property(cells, (text) => {
      expect(guardCell(text)).not.toMatch(/^[=+\-@\t]/);
      expect(unguardCell(guardCell(text))).toBe(text);
    }),
  );
});

test('a line quotes what would split it, and leaves numbers as numbers', () => {
  expect(toCsvLine(['=1+1', -5, null, '甲,"乙"', 'a;=b'])).toBe(`'=1+1,-5,,"甲,""乙""","a;=b"\r\n`);
});
