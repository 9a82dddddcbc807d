import { tallyOf, type BuiltSegment, type IndexedArticle } from './segment';
import { BREAK, keyOf, symbolsOf } from './symbols';
import { VarintWriter } from './varint';

const BLOCK_BYTES = 4000;
const SYMBOL_COUNT = 0x10000;

/** The articles' symbols end to end, with a `BREAK` after each title and each body. */
interface Row {
  symbols: Uint16Array;
  /** The article at each position. */
  articleAt: Uint32Array;
  starts: number[];
  lengths: number[];
  titleLengths: number[];
}

function layOut(articles: readonly IndexedArticle[]): Row {
  const texts = articles.map(({ title, body }) => [symbolsOf(title), symbolsOf(body)] as const);
  const lengths = texts.map(([title, body]) => title.length + body.length + 2);
  const size = lengths.reduce((sum, length) => sum + length, 0);
  const symbols = new Uint16Array(size).fill(BREAK);
  const articleAt = new Uint32Array(size);
  let end = 0;
  const starts = texts.map(([title, body], article) => {
    const start = end;
    end += lengths[article] ?? 0;
    symbols.set(title, start);
    symbols.set(body, start + title.length + 1);
    articleAt.fill(article, start, end);
    return start;
  });
  return { symbols, articleAt, starts, lengths, titleLengths: texts.map(([t]) => t.length) };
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
  readonly output = new VarintWriter();
  private readonly entry = new VarintWriter();
  private previousKey = 0;

  constructor(private readonly row: Row) {}

  /** Writes the entry of a key, whose positions are `order[from]` up to `order[to]`. */
  add(key: number, order: Uint32Array, from: number, to: number): void {
    const { entry, output } = this;
    const { articleAt, starts, lengths, titleLengths } = this.row;
    const isPair = key % SYMBOL_COUNT !== BREAK;
    for (let first = from, previousArticle = 0; first < to;) {
      const article = articleAt[order[first] ?? 0] ?? 0;
      const start = starts[article] ?? 0;
      const end = start + (lengths[article] ?? 0);
      let next = first + 1;
      while (next < to && (order[next] ?? 0) < end) next++;

      entry.write(article - previousArticle);
      entry.write(
        tallyOf(next - first, (order[first] ?? 0) - start < (titleLengths[article] ?? 0)),
      );
      for (let index = first, previous = start; isPair && index < next; index++) {
        entry.write((order[index] ?? 0) - previous);
        previous = order[index] ?? 0;
      }
      previousArticle = article;
      first = next;
    }

    if (output.length + entry.length - (this.blockStarts.at(-1) ?? -Infinity) > BLOCK_BYTES) {
      this.blockKeys.push(key);
      this.blockStarts.push(output.length);
      this.previousKey = key;
    }
    output.write(key - this.previousKey);
    output.write(entry.length);
    output.take(entry);
    this.previousKey = key;
  }
}

export function buildSegment(articles: readonly IndexedArticle[]): BuiltSegment {
  const row = layOut(articles);
  const { symbols } = row;
  const { bySymbol, byPair } = sortPositions(symbols);
  const writer = new PostingsWriter(row);

  // An entry ends wherever the pair or the symbol at the next sorted position is another one.
  let [symbolFrom, pairFrom] = [0, 0];
  let [first, second] = [BREAK, BREAK];
  for (let index = 0; index < byPair.length; index++) {
    const position = byPair[index] ?? 0;
    const nextFirst = symbols[position] ?? BREAK;
    const nextSecond = symbols[position + 1] ?? BREAK;
    if (nextFirst === first && nextSecond === second) continue;
    if (first !== BREAK && second !== BREAK) {
      writer.add(keyOf(first, second), byPair, pairFrom, index);
    }
    if (nextFirst !== first) {
      if (first !== BREAK) writer.add(keyOf(first), bySymbol, symbolFrom, index);
      symbolFrom = index;
    }
    [first, second, pairFrom] = [nextFirst, nextSecond, index];
  }

  const catalogue = {
    ids: articles.map(({ id }) => id),
    times: articles.map(({ time }) => time),
    sites: articles.map(({ site }) => site),
    sources: articles.map(({ source }) => source),
    lengths: row.lengths,
    titleLengths: row.titleLengths,
    blockKeys: writer.blockKeys,
    blockStarts: [...writer.blockStarts, writer.output.length],
  };
  return { catalogue, postings: writer.output.bytes() };
}
