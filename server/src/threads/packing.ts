import { toSubject, type Subject, type Terms } from './subject';

// A term takes five bytes: its key, then the square root of its weight in fixed point, which suits
// one story's weights and the sums of thousands alike.

const KEY_BYTES = 3;
const TERM_BYTES = KEY_BYTES + 2;
const UNIT = 1024;
const MOST_LEVEL = 0xffff;

export function packSubject({ keys, weights }: Terms): Buffer {
  const packed = Buffer.allocUnsafe(keys.length * TERM_BYTES);
  for (let place = 0, offset = 0; place < keys.length; place++) {
    const level = Math.min(Math.round(Math.sqrt(weights[place] ?? 0) * UNIT), MOST_LEVEL);
    offset = packed.writeUInt16LE(level, packed.writeUIntLE(keys[place] ?? 0, offset, KEY_BYTES));
  }
  return packed;
}

export function unpackSubject(packed: Buffer): Subject {
  const terms: Terms = { keys: [], weights: [] };
  for (let offset = 0; offset < packed.length; offset += TERM_BYTES) {
    terms.keys.push(packed.readUIntLE(offset, KEY_BYTES));
    terms.weights.push((packed.readUInt16LE(offset + KEY_BYTES) / UNIT) ** 2);
  }
  return toSubject(terms);
}
