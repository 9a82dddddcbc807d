import type { Subject } from './subject';

// A term takes five bytes: its key, then the square root of its weight in fixed point, which suits
// one story's weights and the sums of thousands alike.

const KEY_BYTES = 3;
const TERM_BYTES = KEY_BYTES + 2;
const UNIT = 1024;
const MOST_LEVEL = 0xffff;

export function packSubject(subject: Subject): Buffer {
  const packed = Buffer.alloc(subject.size * TERM_BYTES);
  let offset = 0;
  for (const [key, weight] of subject) {
    const level = Math.min(Math.round(Math.sqrt(weight) * UNIT), MOST_LEVEL);
    offset = packed.writeUInt16LE(level, packed.writeUIntLE(key, offset, KEY_BYTES));
  }
  return packed;
}

export function unpackSubject(packed: Buffer): Subject {
  const subject = new Map<number, number>();
  for (let offset = 0; offset < packed.length; offset += TERM_BYTES) {
    const level = packed.readUInt16LE(offset + KEY_BYTES);
    subject.set(packed.readUIntLE(offset, KEY_BYTES), (level / UNIT) ** 2);
  }
  return subject;
}
