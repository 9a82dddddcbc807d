import { toSubject, type Subject, type Term } from './subject';

// A term takes five bytes: its key, then the square root of its weight in fixed point, which suits
// one story's weights and the sums of thousands alike.

const KEY_BYTES = 3;
const TERM_BYTES = KEY_BYTES + 2;
const UNIT = 1024;
const MOST_LEVEL = 0xffff;

export function packSubject({ terms }: Subject): Buffer {
  const packed = Buffer.allocUnsafe(terms.length * TERM_BYTES);
  let offset = 0;
  for (const { key, weight } of terms) {
    const level = Math.min(Math.round(Math.sqrt(weight) * UNIT), MOST_LEVEL);
    offset = packed.writeUInt16LE(level, packed.writeUIntLE(key, offset, KEY_BYTES));
  }
  return packed;
}

export function unpackSubject(packed: Buffer): Subject {
  const terms: Term[] = [];
  for (let offset = 0; offset < packed.length; offset += TERM_BYTES) {
    const level = packed.readUInt16LE(offset + KEY_BYTES);
    terms.push({ key: packed.readUIntLE(offset, KEY_BYTES), weight: (level / UNIT) ** 2 });
  }
  return toSubject(terms);
}
