/** Makes room for `length` numbers, by doubling. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(2 * length);
  larger.set(array);
  return larger;
}

/**
 * A list of numbers for each key, all in one array. A list lies in one piece, its length first, so
 * it is read without a jump. It moves to a place twice as long when it is full.
 */
export class Postings {
  /** Place 0 holds the empty list. */
  lists: Int32Array = new Int32Array(1);
  private readonly places: Int32Array;
  private used = 1;

  constructor(keyCount: number) {
    this.places = new Int32Array(keyCount);
  }

  placeOf(key: number): number {
    return this.places[key] ?? 0;
  }

  push(key: number, value: number): void {
    let place = this.placeOf(key);
    const length = this.lists[place] ?? 0;
    // With its length, a list takes up a power of two.
    const isFull = (length & (length + 1)) === 0;
    if (isFull) {
      const former = place;
      place = this.places[key] = this.used;
      this.used += 2 * (length + 1);
      this.lists = withRoom(this.lists, this.used);
      for (let at = 1; at <= length; at++) this.lists[place + at] = this.lists[former + at] ?? 0;
    }
    this.lists[place] = length + 1;
    this.lists[place + length + 1] = value;
  }
}
