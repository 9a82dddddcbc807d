import { fold } from '../../text/fold';

const CONTEXT = 6;
const MOST_CHECKED = 5;

// A few characters around a match need neither jieba's accuracy nor the 120 MB that it loads.
const words = new Intl.Segmenter('zh', { granularity: 'word' });

/** The end of the word that holds the character at `offset`, and whether the word starts there. */
export function wordAt(text: string, offset: number): { startsHere: boolean; end: number } {
  const from = Math.max(0, offset - CONTEXT);
  const word = words.segment(text.slice(from, offset + 4 * CONTEXT)).containing(offset - from);
  if (!word) return { startsHere: true, end: offset };
  return { startsHere: from + word.index === offset, end: from + word.index + word.segment.length };
}

const HAN_PAIR = /^\p{Script=Han}{2}$/u;

/** Only between two Chinese characters does it take a dictionary to tell. */
function isBoundary(text: string, offset: number): boolean {
  if (!HAN_PAIR.test(text.slice(Math.max(0, offset - 1), offset + 1))) return true;
  return wordAt(text.slice(0, offset + CONTEXT), offset).startsHere;
}

/** False if a term occurs only across or inside other words, as 和服 does in 产品和服务. */
export function standsAsWords(text: string, expressions: readonly RegExp[]): boolean {
  const folded = fold(text);
  return expressions.every((expression) => {
    let checked = 0;
    for (const { index, 0: matched } of folded.matchAll(expression)) {
      const ends = [index, index + matched.length];
      if (ends.every((offset) => isBoundary(folded, offset))) return true;
      if (++checked === MOST_CHECKED) break;
    }
    return checked === 0;
  });
}
