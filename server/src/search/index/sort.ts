// Counting sorts of a row's positions. Both read their input in order, since a row is far larger
// than the processor's cache.

const SYMBOL_COUNT = 0x10000;

/** Ascending positions in a row, and the symbol after each. */
export interface Occurrences {
  positions: Uint32Array;
  followers: Uint16Array;
}

function countSymbols(symbols: Uint16Array): Uint32Array {
  const counts = new Uint32Array(SYMBOL_COUNT);
  for (let index = 0; index < symbols.length; index++) {
    const symbol = symbols[index] ?? 0;
    counts[symbol] = (counts[symbol] ?? 0) + 1;
  }
  return counts;
}

/** Moves each of `next` past the occurrences of its symbol. */
function scatter(symbols: Uint16Array, next: Uint32Array): Occurrences {
  const positions = new Uint32Array(symbols.length);
  const followers = new Uint16Array(symbols.length);
  for (let position = 0; position < symbols.length - 1; position++) {
    const symbol = symbols[position] ?? 0;
    const place = next[symbol] ?? 0;
    next[symbol] = place + 1;
    positions[place] = position;
    followers[place] = symbols[position + 1] ?? 0;
  }
  return { positions, followers };
}

/** Each symbol that a row has, in order, with its occurrences. The row's last has no follower. */
export function* bySymbol(symbols: Uint16Array): Generator<[number, Occurrences]> {
  const counts = countSymbols(symbols.subarray(0, -1));
  let total = 0;
  const ends = counts.map((count) => (total += count) - count);
  const { positions, followers } = scatter(symbols, ends);
  for (const [symbol, end] of ends.entries()) {
    const start = end - (counts[symbol] ?? 0);
    if (start === end) continue;
    yield [
      symbol,
      { positions: positions.subarray(start, end), followers: followers.subarray(start, end) },
    ];
  }
}

/** Positions in the order of their followers, and where each distinct follower's stretch ends. */
export interface Stretches {
  positions: Uint32Array;
  followers: Uint16Array;
  ends: Uint32Array;
}

/** Groups one symbol's occurrences after another's by their followers, in memory that it reuses. */
export class FollowerSort {
  /** For each follower, its count and then its next place. All are 0 between sorts. */
  private readonly places = new Uint32Array(SYMBOL_COUNT);
  private readonly distinct = new Uint16Array(SYMBOL_COUNT);
  private readonly ends = new Uint32Array(SYMBOL_COUNT);
  private sorted = new Uint32Array();

  /** The result holds until the next sort. */
  sort(occurrences: Occurrences): Stretches {
    const followers = this.count(occurrences.followers).sort();
    this.allot(followers);
    this.scatter(occurrences);
    for (const follower of followers) this.places[follower] = 0;
    return { positions: this.sorted, followers, ends: this.ends };
  }

  /** Returns the distinct followers. */
  private count(followers: Uint16Array): Uint16Array {
    const { places, distinct } = this;
    let length = 0;
    for (let index = 0; index < followers.length; index++) {
      const follower = followers[index] ?? 0;
      const count = places[follower] ?? 0;
      places[follower] = count + 1;
      if (count === 0) distinct[length++] = follower;
    }
    return distinct.subarray(0, length);
  }

  private allot(distinct: Uint16Array): void {
    const { places, ends } = this;
    for (let index = 0, end = 0; index < distinct.length; index++) {
      const follower = distinct[index] ?? 0;
      const count = places[follower] ?? 0;
      places[follower] = end;
      end += count;
      ends[index] = end;
    }
  }

  private scatter({ positions, followers }: Occurrences): void {
    if (this.sorted.length < positions.length) this.sorted = new Uint32Array(positions.length);
    const { places, sorted } = this;
    for (let index = 0; index < positions.length; index++) {
      const follower = followers[index] ?? 0;
      const place = places[follower] ?? 0;
      places[follower] = place + 1;
      sorted[place] = positions[index] ?? 0;
    }
  }
}
