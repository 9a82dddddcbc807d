import { tallyPositions } from './find';
import { layOut } from './row';
import type { IndexedArticle, Listing } from './segment';

/** Articles in which a query can be looked for without further reading. */
export interface OpenSegment {
  listing: Listing;
  /** For each article, the tally of a pattern in it: 0 if it has none. */
  tally: (pattern: Uint16Array) => Uint32Array;
  /** The ids of the articles whose entries here are out of date. */
  struck: ReadonlySet<number>;
}

function scan(symbols: Uint16Array, pattern: Uint16Array): Uint32Array {
  const positions: number[] = [];
  const [first = -1] = pattern;
  for (let at = symbols.indexOf(first); at >= 0; at = symbols.indexOf(first, at + 1)) {
    let matched = 1;
    while (matched < pattern.length && symbols[at + matched] === pattern[matched]) matched++;
    if (matched === pattern.length) positions.push(at);
  }
  return Uint32Array.from(positions);
}

/** For one query, a few articles are scanned much sooner than they are indexed. */
export function openUnindexed(articles: readonly IndexedArticle[]): OpenSegment {
  const { symbols, listing } = layOut(articles);
  return {
    listing,
    tally: (pattern) => tallyPositions(listing, scan(symbols, pattern)),
    struck: new Set(),
  };
}
