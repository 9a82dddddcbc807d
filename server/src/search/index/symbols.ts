import type { Term } from '@newsvane/shared/query/query';
import { fold } from '../../text/fold';

// The index sees a text as a row of 16-bit symbols: its folded characters, with one space for any
// run of white space and an edge mark on both sides of each Latin word. Every term is then a plain
// substring: `mac` is ‹mac›, `mac*` is ‹mac, and 养老金 is itself.

/** Unicode keeps these codes for a program's own use, and text that holds one gets a space. */
const EDGE = 0xfffe;
export const BREAK = 0xffff;
const SPACE = 0x20;

/** What words are made of in the scripts that put spaces between them. */
export const WORD_CHARACTER = String.raw`[\d\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]`;

const [OTHER, WORD, BLANK] = [0, 1, 2];

let classes: Uint8Array | undefined;

function classify(): Uint8Array {
  const wordCharacter = new RegExp(WORD_CHARACTER, 'u');
  return Uint8Array.from({ length: 0x10000 }, (_, code) => {
    const character = String.fromCharCode(code);
    if (code >= EDGE || /\s/.test(character)) return BLANK;
    return wordCharacter.test(character) ? WORD : OTHER;
  });
}

export function symbolsOf(text: string): Uint16Array {
  classes ??= classify();
  const folded = fold(text);
  const symbols = new Uint16Array(2 * folded.length + 1);
  let length = 0;
  let previous = BLANK;
  for (let index = 0; index < folded.length; index++) {
    const code = folded.charCodeAt(index);
    const current = classes[code] ?? OTHER;
    if ((current === WORD) !== (previous === WORD)) symbols[length++] = EDGE;
    if (current !== BLANK) symbols[length++] = code;
    else if (previous !== BLANK) symbols[length++] = SPACE;
    previous = current;
  }
  if (previous === WORD) symbols[length++] = EDGE;
  return symbols.slice(0, length);
}

/** A term with Chinese in it is found wherever a scan would find it: 1月 is in 11月. */
export function wholeEnds({ text, isPrefix }: Term): { start: boolean; end: boolean } {
  const isLatin = !/\p{Script=Han}/u.test(text);
  return { start: isLatin, end: isLatin && !isPrefix };
}

export function patternOf(term: Term): Uint16Array {
  const symbols = symbolsOf(term.text);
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
