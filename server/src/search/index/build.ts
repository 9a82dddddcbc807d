import { BitWriter } from './bits';
import { layOut } from './row';
import {
  gapOrder,
  ORDERS,
  tallyOf,
  type BuiltSegment,
  type IndexedArticle,
  type Listing,
} from './segment';
import { bySymbol, FollowerSort, type Stretches } from './sort';
import { BREAK, keyOf } from './symbols';

/** At most so many are read on the way to a key's own. */
const BLOCK_POSTINGS = 1000;

/** A table of every 128th position's article is small enough to stay in the processor's cache. */
const SIGNPOST_BITS = 7;

function signpostsOf(starts: readonly number[]): Uint32Array {
  const length = ((starts.at(-1) ?? 0) >>> SIGNPOST_BITS) + 1;
  let article = 0;
  return Uint32Array.from({ length }, (_, index) => {
    while ((starts[article + 1] ?? Infinity) <= index << SIGNPOST_BITS) article++;
    return article;
  });
}

class PostingsWriter {
  readonly blockKeys: number[] = [];
  readonly blockStarts: number[] = [];
  readonly output = new BitWriter();
  private previousKey = NaN;
  private inBlock = BLOCK_POSTINGS;
  private readonly signposts: Uint32Array;
  /** Room for one symbol's articles and their tallies. */
  private readonly articles: Uint32Array;
  private readonly tallies: Uint32Array;

  constructor(private readonly listing: Listing) {
    this.signposts = signpostsOf(listing.starts);
    this.articles = new Uint32Array(listing.ids.length);
    this.tallies = new Uint32Array(listing.ids.length);
  }

  addPairs(symbol: number, { positions, followers, ends }: Stretches): void {
    for (let index = 0, from = 0; index < followers.length; index++) {
      const follower = followers[index] ?? BREAK;
      const to = ends[index] ?? 0;
      if (follower !== BREAK) this.addPair(keyOf(symbol, follower), positions, from, to);
      from = to;
    }
  }

  private addPair(key: number, positions: Uint32Array, from: number, to: number): void {
    const order = this.beginEntry(key, to - from);
    for (let index = from, previous = 0; index < to; index++) {
      const position = positions[index] ?? 0;
      this.output.write(position - previous, order);
      previous = position;
    }
  }

  addSymbol(key: number, positions: Uint32Array): void {
    const count = this.tally(positions);
    const order = this.beginEntry(key, count);
    for (let index = 0, previous = 0; index < count; index++) {
      const article = this.articles[index] ?? 0;
      this.output.write(article - previous, order);
      this.output.write(this.tallies[index] ?? 0, ORDERS.tally);
      previous = article;
    }
  }

  /** Fills `articles` and `tallies`, and returns how far. */
  private tally(positions: Uint32Array): number {
    const { starts, titleLengths } = this.listing;
    let count = 0;
    for (let first = 0, next = 0; first < positions.length; first = next) {
      const position = positions[first] ?? 0;
      let article = this.signposts[position >>> SIGNPOST_BITS] ?? 0;
      while ((starts[article + 1] ?? 0) <= position) article++;
      const end = starts[article + 1] ?? 0;
      while (next < positions.length && (positions[next] ?? 0) < end) next++;
      const isInTitle = position - (starts[article] ?? 0) < (titleLengths[article] ?? 0);
      this.articles[count] = article;
      this.tallies[count++] = tallyOf(next - first, isInTitle);
    }
    return count;
  }

  /** Returns the order for the entry's gaps. */
  private beginEntry(key: number, count: number): number {
    this.inBlock += count;
    if (this.inBlock > BLOCK_POSTINGS) {
      this.blockKeys.push(key);
      this.blockStarts.push(this.output.align());
      this.previousKey = key;
      this.inBlock = count;
    }
    this.output.write(key - this.previousKey, ORDERS.key);
    this.output.write(count - 1, ORDERS.count);
    this.previousKey = key;
    return gapOrder(this.listing.starts, key, count);
  }
}

export function buildSegment(articles: readonly IndexedArticle[]): BuiltSegment {
  const { symbols, listing } = layOut(articles);
  const writer = new PostingsWriter(listing);
  const byFollower = new FollowerSort();

  for (const [symbol, occurrences] of bySymbol(symbols)) {
    if (symbol === BREAK) continue;
    writer.addPairs(symbol, byFollower.sort(occurrences));
    writer.addSymbol(keyOf(symbol), occurrences.positions);
  }

  const catalogue = {
    ...listing,
    blockKeys: writer.blockKeys,
    blockStarts: [...writer.blockStarts, writer.output.align()],
  };
  return { catalogue, postings: writer.output.bytes() };
}
