import { VarintReader } from './varint';

/*
 * A segment's postings are one run of entries in the order of their keys:
 *
 *   entry    key less the previous one, byte length, article…
 *   article  number less the previous one, tally, and for a pair each position less the previous
 *   tally    twice the occurrences, plus one if the title has any
 *
 * The entries form blocks of about a page, and the catalogue says where each block begins.
 */

export interface IndexedArticle {
  id: number;
  time: number;
  site: string;
  source: string;
  title: string;
  body: string;
}

/** What is held in memory of a segment. An article's number is its place in these lists. */
export interface Catalogue {
  ids: number[];
  times: number[];
  sites: string[];
  sources: string[];
  /** In symbols. */
  lengths: number[];
  titleLengths: number[];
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

export function tallyOf(occurrences: number, isInTitle: boolean): number {
  return 2 * occurrences + Number(isInTitle);
}

export function occurrencesIn(tally: number): number {
  return tally >>> 1;
}

export function isInTitle(tally: number): boolean {
  return (tally & 1) === 1;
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

/** A key's postings, from the bytes of its block. They are empty if no article has it. */
export function postingsIn(block: Block, bytes: Uint8Array, key: number): Uint8Array {
  const reader = new VarintReader(bytes);
  for (let current = block.firstKey; current <= key && !reader.isDone;) {
    current += reader.read();
    const length = reader.read();
    if (current === key) return bytes.subarray(reader.position, reader.position + length);
    reader.position += length;
  }
  return bytes.subarray(0, 0);
}
