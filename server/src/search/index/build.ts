import { BitWriter } from './bits';
import {
  gapOrder,
  ORDERS,
  tallyOf,
  type BuiltSegment,
  type IndexedArticle,
  type Listing,
} from './segment';
import { BREAK, keyOf, symbolsOf } from './symbols';

/** At most so many are read on the way to a key's own. */
const BLOCK_POSTINGS = 1000;
const SYMBOL_COUNT = 0x10000;

/** The articles' symbols end to end, with a `BREAK` after each title and each body. */
interface Row {
  symbols: Uint16Array;
  listing: Listing;
}

export function layOut(articles: readonly IndexedArticle[]): Row {
  const texts = articles.map(({ title, body }) => [symbolsOf(title), symbolsOf(body)] as const);
  const size = texts.reduce((sum, [title, body]) => sum + title.length + body.length + 2, 0);
  const symbols = new Uint16Array(size).fill(BREAK);
  let end = 0;
  const starts = texts.map(([title, body]) => {
    const start = end;
    end += title.length + body.length + 2;
    symbols.set(title, start);
    symbols.set(body, start + title.length + 1);
    return start;
  });
  const listing = {
    ids: articles.map(({ id }) => id),
    times: articles.map(({ time }) => time),
    sites: articles.map(({ site }) => site),
    sources: articles.map(({ source }) => source),
    starts: [...starts, size],
    titleLengths: texts.map(([title]) => title.length),
  };
  return { symbols, listing };
}

/**
 * All positions by their symbol, and by their pair of symbols. Two counting sorts make both in
 * linear time, and a symbol's positions take the same stretch of either order.
 */
function sortPositions(symbols: Uint16Array): { bySymbol: Uint32Array; byPair: Uint32Array } {
  const firsts = new Uint32Array(SYMBOL_COUNT + 1);
  for (const symbol of symbols) firsts[symbol + 1] = (firsts[symbol + 1] ?? 0) + 1;
  for (let symbol = 1; symbol <= SYMBOL_COUNT; symbol++) {
    firsts[symbol] = (firsts[symbol] ?? 0) + (firsts[symbol - 1] ?? 0);
  }

  function sort(positionAt: (index: number) => number): Uint32Array {
    const sorted = new Uint32Array(symbols.length);
    const next = firsts.slice();
    for (let index = 0; index < symbols.length; index++) {
      const position = positionAt(index);
      const symbol = symbols[position] ?? BREAK;
      const place = next[symbol] ?? 0;
      sorted[place] = position;
      next[symbol] = place + 1;
    }
    return sorted;
  }
  const bySymbol = sort((index) => index);
  // The position before the first stands for the last, which is a `BREAK` and never indexed.
  const byPair = sort((index) => (bySymbol[index] || symbols.length) - 1);
  return { bySymbol, byPair };
}

class PostingsWriter {
  readonly blockKeys: number[] = [];
  readonly blockStarts: number[] = [];
  readonly output = new BitWriter();
  private previousKey = 0;
  private inBlock = Infinity;
  /** The article at each position. */
  private readonly articleAt: Uint32Array;

  constructor(private readonly listing: Listing) {
    const { ids, starts } = listing;
    this.articleAt = new Uint32Array(starts.at(-1) ?? 0);
    for (const article of ids.keys()) {
      this.articleAt.fill(article, starts[article], starts[article + 1]);
    }
  }

  addPair(key: number, positions: Uint32Array, from: number, to: number): void {
    const order = this.beginEntry(key, to - from);
    for (let index = from, previous = 0; index < to; index++) {
      const position = positions[index] ?? 0;
      this.output.write(position - previous, order);
      previous = position;
    }
  }

  addSymbol(key: number, positions: Uint32Array, from: number, to: number): void {
    const { starts, titleLengths } = this.listing;
    const articles: number[] = [];
    const tallies: number[] = [];
    for (let first = from, next = from; first < to; first = next) {
      const position = positions[first] ?? 0;
      const article = this.articleAt[position] ?? 0;
      const end = starts[article + 1] ?? 0;
      while (next < to && (positions[next] ?? 0) < end) next++;
      const isInTitle = position - (starts[article] ?? 0) < (titleLengths[article] ?? 0);
      articles.push(article);
      tallies.push(tallyOf(next - first, isInTitle));
    }

    const order = this.beginEntry(key, articles.length);
    for (let index = 0, previous = 0; index < articles.length; index++) {
      const article = articles[index] ?? 0;
      this.output.write(article - previous, order);
      this.output.write(tallies[index] ?? 0, ORDERS.tally);
      previous = article;
    }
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
  const { bySymbol, byPair } = sortPositions(symbols);
  const writer = new PostingsWriter(listing);

  // An entry ends wherever the pair or the symbol at the next sorted position is another one.
  let [symbolFrom, pairFrom] = [0, 0];
  let [first, second] = [BREAK, BREAK];
  for (let index = 0; index < byPair.length; index++) {
    const position = byPair[index] ?? 0;
    const nextFirst = symbols[position] ?? BREAK;
    const nextSecond = symbols[position + 1] ?? BREAK;
    if (nextFirst === first && nextSecond === second) continue;
    if (first !== BREAK && second !== BREAK) {
      writer.addPair(keyOf(first, second), byPair, pairFrom, index);
    }
    if (nextFirst !== first) {
      if (first !== BREAK) writer.addSymbol(keyOf(first), bySymbol, symbolFrom, index);
      symbolFrom = index;
    }
    [first, second, pairFrom] = [nextFirst, nextSecond, index];
  }

  const catalogue = {
    ...listing,
    blockKeys: writer.blockKeys,
    blockStarts: [...writer.blockStarts, writer.output.align()],
  };
  return { catalogue, postings: writer.output.bytes() };
}
