// Whole numbers of up to 32 bits at seven bits a byte, so that the usual small gap takes one.

export class VarintWriter {
  private buffer = new Uint8Array(4096);
  length = 0;

  write(value: number): void {
    this.reserve(5);
    let rest = value;
    for (; rest > 0x7f; rest >>>= 7) this.buffer[this.length++] = rest | 0x80;
    this.buffer[this.length++] = rest;
  }

  /** Moves all that `other` holds to the end of this one. */
  take(other: VarintWriter): void {
    this.reserve(other.length);
    // Most postings are a few bytes, for which a loop beats making a view to copy from.
    for (let index = 0; index < other.length; index++) {
      this.buffer[this.length++] = other.buffer[index] ?? 0;
    }
    other.length = 0;
  }

  bytes(): Uint8Array {
    return this.buffer.slice(0, this.length);
  }

  private reserve(more: number): void {
    if (this.length + more <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

export class VarintReader {
  position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.position >= this.bytes.length;
  }

  read(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.position++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
  }

  skip(count: number): void {
    for (let left = count; left > 0;) {
      if ((this.bytes[this.position++] ?? 0) < 0x80) left--;
    }
  }
}
