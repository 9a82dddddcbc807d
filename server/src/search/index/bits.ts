// Exponential Golomb codes. A number plus 2 ** order, which must fit 32 bits, is written in binary
// after one zero for each digit that it has beyond order + 1. So numbers near 2 ** order are short.

const MOST_BYTES_A_WRITE = 16;

export class BitWriter {
  private view = new DataView(new ArrayBuffer(4096));
  private length = 0;
  private lastSafeLength = 0;
  /** The last `pendingBits` of this do not fill a byte yet. */
  private pending = 0;
  private pendingBits = 0;

  write(value: number, order: number): void {
    if (this.length >= this.lastSafeLength) this.grow();
    const shifted = value + (1 << order);
    const digits = 32 - Math.clz32(shifted);
    let width = 2 * digits - order - 1;
    for (; width > 24; width -= 8) {
      this.put(width > 39 ? 0 : (shifted >>> (width - 8)) & 0xff, 8);
    }
    this.put(shifted & ((1 << width) - 1), width);
  }

  /** Fills the last byte with zeros, and returns how many there are. */
  align(): number {
    this.put(0, -this.pendingBits & 7);
    return this.length;
  }

  bytes(): Uint8Array {
    return new Uint8Array(this.view.buffer.slice(0, this.align()));
  }

  /** Always stores four bytes, which spares a branch. The next call overwrites the unfinished ones. */
  private put(bits: number, width: number): void {
    const count = this.pendingBits + width;
    const pending = (this.pending << width) | bits;
    this.view.setInt32(this.length, pending << (32 - count));
    this.length += count >>> 3;
    this.pending = pending & 0x7f;
    this.pendingBits = count & 7;
  }

  private grow(): void {
    const larger = new Uint8Array(2 * this.view.byteLength);
    larger.set(new Uint8Array(this.view.buffer));
    this.view = new DataView(larger.buffer);
    this.lastSafeLength = larger.length - MOST_BYTES_A_WRITE;
  }
}

/** A read may look this far beyond the last bit. */
const PADDING = new Uint8Array(12);

export class BitReader {
  private readonly view: DataView;
  private position = 0;

  constructor(pieces: readonly Uint8Array[]) {
    const padded = Buffer.concat([...pieces, PADDING]);
    this.view = new DataView(padded.buffer, padded.byteOffset, padded.length);
  }

  /** Whether only the zeros that fill the last byte are left. */
  get isDone(): boolean {
    return this.peek() === 0;
  }

  read(order: number): number {
    const next = this.peek();
    const zeros = Math.clz32(next);
    const digits = zeros + order + 1;
    this.position += zeros;
    const number = zeros + digits <= 32 ? next << zeros : this.peek();
    this.position += digits;
    return (number >>> (32 - digits)) - (1 << order);
  }

  /** The next 32 bits. */
  private peek(): number {
    const { view, position } = this;
    const at = position >>> 3;
    const shift = position & 7;
    return (view.getInt32(at) << shift) | (view.getUint8(at + 4) >>> (8 - shift));
  }
}
