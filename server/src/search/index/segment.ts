import { BitReader } from './bits';
import { isPair } from './symbols';

/*
 * A segment sees its articles as one row of symbols. Its postings are a run of entries in the order
 * of their keys, in the code of `bits.ts`:
 *
 *   entry     key less the previous one, count, posting…
 *   posting   of a pair: its position in the row, less the previous one
 *             of a single symbol: an article's number less the previous one, and its tally
 *   tally     twice the occurrences, plus one if the title has any
 *
 * The entries form blocks that begin on a byte, and the catalogue says where each block begins.
 */

/** The orders of the code for numbers other than gaps between postings. */
export const ORDERS = { key: 5, count: 0, tally: 2 };

export interface IndexedArticle {
  id: number;
  time: number;
  site: string;
  source: string;
  title: string;
  body: string;
}

/** A segment's articles. An article's number is its place in these lists. */
export interface Listing {
  ids: number[];
  times: number[];
  sites: string[];
  sources: string[];
  /** Positions in the row. One more than there are articles: the last is the end. */
  starts: number[];
  titleLengths: number[];
}

/** What is held in memory of a segment. */
export interface Catalogue extends Listing {
  blockKeys: number[];
  /** One more than there are blocks: the last is the end. */
  blockStarts: number[];
}

export interface BuiltSegment {
  catalogue: Catalogue;
  postings: Uint8Array;
}

export interface Block {
  firstKey: number;
  start: number;
  end: number;
}

/** A key's postings, yet to be read. */
export interface Entry {
  reader: BitReader;
  count: number;
  /** Of the gaps between them. */
  order: number;
}

export function tallyOf(occurrences: number, isInTitle: boolean): number {
  return 2 * occurrences + Number(isInTitle);
}

export function withOccurrence(tally: number, isInTitle: boolean): number {
  return (tally + 2) | Number(isInTitle);
}

export function occurrencesIn(tally: number): number {
  return tally >>> 1;
}

export function isInTitle(tally: number): boolean {
  return (tally & 1) === 1;
}

/** In symbols. */
export function lengthOf({ starts }: Listing, article: number): number {
  return (starts[article + 1] ?? 0) - (starts[article] ?? 0);
}

/** The order that suits the gaps between so many postings of a key. */
export function gapOrder(starts: readonly number[], key: number, count: number): number {
  const range = isPair(key) ? (starts.at(-1) ?? 0) : starts.length;
  // A word comes in bursts, so the usual gap is well below the mean.
  return Math.max(0, 30 - Math.clz32(range / count));
}

/** The block that would hold a key. */
export function blockOf({ blockKeys, blockStarts }: Catalogue, key: number): Block {
  let [low, high] = [0, blockKeys.length];
  while (high - low > 1) {
    const middle = (low + high) >>> 1;
    if ((blockKeys[middle] ?? 0) <= key) low = middle;
    else high = middle;
  }
  const start = blockStarts[low] ?? 0;
  return { firstKey: blockKeys[low] ?? 0, start, end: blockStarts[low + 1] ?? start };
}

/** Finds a key's entry in its block, which may come in pieces. It is empty if no article has the key. */
export function entryIn(catalogue: Catalogue, block: readonly Uint8Array[], key: number): Entry {
  const reader = new BitReader(block);
  for (let current = blockOf(catalogue, key).firstKey; !reader.isDone;) {
    current += reader.read(ORDERS.key);
    if (current > key) break;
    const count = reader.read(ORDERS.count) + 1;
    const order = gapOrder(catalogue.starts, current, count);
    if (current === key) return { reader, count, order };
    for (let left = count; left > 0; left--) {
      reader.read(order);
      if (!isPair(current)) reader.read(ORDERS.tally);
    }
  }
  return { reader, count: 0, order: 0 };
}
