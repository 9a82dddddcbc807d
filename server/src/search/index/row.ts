import type { IndexedArticle, Listing } from './segment';
import { BREAK, mostSymbolsOf, writeSymbols } from './symbols';

/** The articles' symbols end to end, with a `BREAK` after each title and each body. */
export interface Row {
  symbols: Uint16Array;
  listing: Listing;
}

export function layOut(articles: readonly IndexedArticle[]): Row {
  const texts = articles.flatMap(({ title, body }) => [title, body]);
  const room = new Uint16Array(texts.reduce((sum, text) => sum + mostSymbolsOf(text) + 1, 0));
  let end = 0;

  /** Returns how many symbols the text has. */
  function append(text: string): number {
    const start = end;
    end = writeSymbols(text, room, start);
    room[end] = BREAK;
    return end++ - start;
  }

  const starts = [0];
  const titleLengths: number[] = [];
  for (const { title, body } of articles) {
    titleLengths.push(append(title));
    append(body);
    starts.push(end);
  }
  const listing = {
    ids: articles.map(({ id }) => id),
    times: articles.map(({ time }) => time),
    sites: articles.map(({ site }) => site),
    sources: articles.map(({ source }) => source),
    starts,
    titleLengths,
  };
  return { symbols: room.subarray(0, end), listing };
}
