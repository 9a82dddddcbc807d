import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter } from './bits';

test('numbers of every size come back as they were written', () => {
  const value = fc.tuple(fc.nat(0xfeffffff), fc.nat(31)).map(([most, shift]) => most >>> shift);
  fc.assert(
    fc.property(fc.array(fc.tuple(value, fc.nat(24)), { maxLength: 2000, size: 'max' }), (all) => {
      const writer = new BitWriter();
      for (const [number, order] of all) writer.write(number, order);
      const reader = new BitReader([writer.bytes()]);
      const read = all.map(([, order]) => (reader.isDone ? undefined : reader.read(order)));
      expect(read).toEqual(all.map(([number]) => number));
      expect(reader.isDone).toBe(true);
    }),
  );
});
