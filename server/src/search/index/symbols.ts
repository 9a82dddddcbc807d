import type { Term } from '@newsvane/shared/query/query';
import { foldedCodes } from '../../text/fold';

// The index sees a text as a row of 16-bit symbols: its folded characters, with one space for any
// run of white space and an edge mark on both sides of each Latin word. Every term is then a plain
// substring: `mac` is ‹mac›, `mac*` is ‹mac, and 养老金 is itself.

/** Unicode keeps these codes for a program's own use, and text that holds one gets a space. */
const EDGE = 0xfffe;
export const BREAK = 0xffff;
const SPACE = 0x20;

/** What words are made of in the scripts that put spaces between them. */
export const WORD_CHARACTER = String.raw`[\d\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]`;

const OTHER = 0;
const WORD = 1;
const BLANK = 2;

let classes: Uint8Array | undefined;

/** The class of each code unit, once folded. */
function classify(): Uint8Array {
  const wordCharacter = new RegExp(WORD_CHARACTER, 'u');
  return Uint8Array.from(foldedCodes(), (code) => {
    const character = String.fromCharCode(code);
    if (code >= EDGE || /\s/.test(character)) return BLANK;
    return wordCharacter.test(character) ? WORD : OTHER;
  });
}

/** A text has the most symbols when every other character is a word. */
export function mostSymbolsOf(text: string): number {
  return 2 * text.length + 1;
}

/** Writes a text's symbols into `row` from `start`, and returns where they end. */
export function writeSymbols(text: string, row: Uint16Array, start: number): number {
  const codes = foldedCodes();
  const classOf = (classes ??= classify());
  let end = start;
  let previous = BLANK;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const current = classOf[code] ?? OTHER;
    if ((current === WORD) !== (previous === WORD)) row[end++] = EDGE;
    if (current !== BLANK) row[end++] = codes[code] ?? SPACE;
    else if (previous !== BLANK) row[end++] = SPACE;
    previous = current;
  }
  if (previous === WORD) row[end++] = EDGE;
  return end;
}

/** A term with Chinese in it is found wherever a scan would find it: 1月 is in 11月. */
export function wholeEnds({ text, isPrefix }: Term): { start: boolean; end: boolean } {
  const isLatin = !/\p{Script=Han}/u.test(text);
  return { start: isLatin, end: isLatin && !isPrefix };
}

export function patternOf(term: Term): Uint16Array {
  const room = new Uint16Array(mostSymbolsOf(term.text));
  const symbols = room.subarray(0, writeSymbols(term.text, room, 0));
  const whole = wholeEnds(term);
  const from = !whole.start && symbols[0] === EDGE ? 1 : 0;
  const to = !whole.end && symbols.at(-1) === EDGE ? -1 : undefined;
  return symbols.subarray(from, to);
}

/** Postings are kept for each pair of neighbours, and for each symbol alone as if `BREAK` followed. */
export function keyOf(first: number, second: number = BREAK): number {
  return first * 0x10000 + second;
}

export function isPair(key: number): boolean {
  return (key & 0xffff) !== BREAK;
}

/** The fewest keys that cover a pattern, each with its offset in it. */
export function keysOf(pattern: Uint16Array): { key: number; offset: number }[] {
  return Array.from({ length: Math.ceil(pattern.length / 2) }, (_, pair) => {
    const offset = Math.max(0, Math.min(2 * pair, pattern.length - 2));
    return { key: keyOf(pattern[offset] ?? 0, pattern[offset + 1]), offset };
  });
}
