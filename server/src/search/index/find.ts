import {
  entryIn,
  ORDERS,
  withOccurrence,
  type Catalogue,
  type Entry,
  type Listing,
} from './segment';
import { keysOf } from './symbols';

/** Used again by every search. A common word has a million positions, which would all be garbage. */
let room = new Uint32Array();

/** They hold until the next call. */
function positionsOf({ reader, count, order }: Entry): Uint32Array {
  if (room.length < count) room = new Uint32Array(2 * count);
  const positions = room.subarray(0, count);
  for (let index = 0, position = 0; index < count; index++) {
    position += reader.read(order);
    positions[index] = position;
  }
  return positions;
}

/** Those of `starts` that have one of an entry's positions at `offset` after them. Overwrites `starts`. */
function followedBy(
  starts: Uint32Array,
  { reader, count, order }: Entry,
  offset: number,
): Uint32Array {
  let kept = 0;
  for (let index = 0, left = count, position = 0; index < starts.length; index++) {
    const start = starts[index] ?? 0;
    for (; left > 0 && position < start + offset; left--) position += reader.read(order);
    if (position === start + offset) starts[kept++] = start;
  }
  return starts.subarray(0, kept);
}

/** For each article, the tally of those of the ascending `positions` that fall in it. */
export function tallyPositions(
  { starts, titleLengths }: Listing,
  positions: Uint32Array,
): Uint32Array {
  const tallies = new Uint32Array(titleLengths.length);
  for (let index = 0, article = 0; index < positions.length; index++) {
    const position = positions[index] ?? 0;
    while ((starts[article + 1] ?? Infinity) <= position) article++;
    const isInTitle = position - (starts[article] ?? 0) < (titleLengths[article] ?? 0);
    tallies[article] = withOccurrence(tallies[article] ?? 0, isInTitle);
  }
  return tallies;
}

function talliesOfSymbol({ ids }: Listing, { reader, count, order }: Entry): Uint32Array {
  const tallies = new Uint32Array(ids.length);
  for (let left = count, article = 0; left > 0; left--) {
    article += reader.read(order);
    tallies[article] = reader.read(ORDERS.tally);
  }
  return tallies;
}

/** For each article, the tally of a pattern in it. `blockFor` gives the bytes of a key's block. */
export function tallyInPostings(
  catalogue: Catalogue,
  blockFor: (key: number) => Uint8Array[],
  pattern: Uint16Array,
): Uint32Array {
  const entryFor = (key: number): Entry => entryIn(catalogue, blockFor(key), key);
  const [first, ...others] = keysOf(pattern);
  if (!first) return new Uint32Array(catalogue.ids.length);
  if (pattern.length === 1) return talliesOfSymbol(catalogue, entryFor(first.key));
  let starts = positionsOf(entryFor(first.key));
  for (const { key, offset } of others) {
    if (starts.length === 0) break;
    starts = followedBy(starts, entryFor(key), offset);
  }
  return tallyPositions(catalogue, starts);
}
