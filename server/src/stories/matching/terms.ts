import { countIn, forEachWord, LEAD, TITLE } from './wording';

// A term is known by a number, its key: a hash, with the kind of term above it. Keys are quick to
// compare, and the table of how common they are holds no text.

/** Words; pairs of characters, which outlast a bad cut; and characters, which find short forms. */
export const KINDS = [0, 1, 2] as const;
export const [WORD, PAIR, CHARACTER] = KINDS;

const HASH_BITS = 20;
export const KEY_COUNT = KINDS.length << HASH_BITS;

const VALUE_BITS = 10;
export const MOST_VALUE = (1 << VALUE_BITS) - 1;

/** How much of the lead is read as pairs. */
const LEAD_WORDS = 30;

function finish(kind: number, hash: number): number {
  return (kind << HASH_BITS) | (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> (32 - HASH_BITS));
}

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1) + 0x7f4a7c15;
}

export function keyOf(kind: number, text: string, start = 0, end = text.length): number {
  let hash = 0;
  for (let index = start; index < end; index++) hash = mix(hash, text.charCodeAt(index));
  return finish(kind, hash);
}

export const kindOf = (key: number): number => key >>> HASH_BITS;

/** An entry packs a key and a value, so that entries sort by their keys. */
export const toEntry = (key: number, value: number): number => (key << VALUE_BITS) | value;
export const keyIn = (entry: number): number => entry >>> VALUE_BITS;
export const valueIn = (entry: number): number => entry & MOST_VALUE;

export const isSpelled = (text: string, at = 0): boolean => text.charCodeAt(at) < 0x2e80;

export const isNumber = (word: string): boolean => /^\d[\d.]*%?$/.test(word);

/** Outlets round differently: 88.08% and 88%, or 2669 and 2600, are one number to two digits. */
function roughly(word: string): string {
  if (!isNumber(word)) return word;
  const scientific = Number.parseFloat(word).toExponential(6);
  return scientific.slice(0, '1.2'.length) + scientific.slice('1.234567'.length);
}

/** Each mention of a term in the article being read. It has room for the longest title. */
const mentions = new Uint32Array(8192);
let mentionCount = 0;

function mention(key: number, count: number): void {
  if (mentionCount < mentions.length) mentions[mentionCount++] = toEntry(key, count);
}

/** A word's mentions add up. A pair or a character counts once, where it is most prominent. */
function tallyMentions(): Uint32Array {
  const sorted = mentions.subarray(0, mentionCount).sort();
  let size = 0;
  for (let index = 0; index < sorted.length; index++) {
    const entry = sorted[index] ?? 0;
    const key = keyIn(entry);
    const isRepeat = size > 0 && keyIn(sorted[size - 1] ?? 0) === key;
    if (isRepeat) size--;
    const earlier = isRepeat && kindOf(key) === WORD ? valueIn(sorted[size] ?? 0) : 0;
    sorted[size++] = toEntry(key, Math.min(earlier + valueIn(entry), MOST_VALUE));
  }
  return sorted.slice(0, size);
}

/** Takes an encoded wording, and gives its terms in the order of their keys, each with its count. */
export function termsOf(wording: string, boilerplate?: ReadonlySet<number>): Uint32Array {
  mentionCount = 0;
  let leadWords = 0;
  let previous = 0;
  forEachWord(wording, (passage, start, end) => {
    const key = keyOf(WORD, wording, start, end);
    if (passage !== TITLE && boilerplate?.has(key)) return;
    mention(key, countIn(passage));
    if (passage === LEAD && leadWords++ === 0) previous = 0;
    if (passage > LEAD || leadWords > LEAD_WORDS) return;

    // Pairs run across neighbouring Chinese words. A spelled word stands for itself.
    const pairCount = passage === TITLE ? 4 : 2;
    if (isSpelled(wording, start)) {
      const word = wording.slice(start, end);
      mention(keyOf(PAIR, roughly(word)), pairCount);
      if (passage === TITLE && !isNumber(word)) mention(keyOf(CHARACTER, word), 1);
      previous = 0;
      return;
    }
    for (let index = start; index < end; index++) {
      const code = wording.charCodeAt(index);
      if (previous) mention(finish(PAIR, mix(mix(0, previous), code)), pairCount);
      if (passage === TITLE) mention(finish(CHARACTER, mix(0, code)), 1);
      previous = code;
    }
  });
  return tallyMentions();
}
