import { countWords, type Wording } from './wording';

// A term is known by a number, its key: a hash, with the kind of term above it. Keys are quick to
// compare, and the table of how common they are holds no text.

/** Words; pairs of characters, which outlast a bad cut; and characters, which find short forms. */
export const KINDS = [0, 1, 2] as const;
export const [WORD, PAIR, CHARACTER] = KINDS;

const HASH_BITS = 20;
export const KEY_COUNT = KINDS.length << HASH_BITS;

const COUNT_BITS = 6;
const MOST_COUNT = (1 << COUNT_BITS) - 1;

/** How much of the lead is read as pairs. */
const LEAD_WORDS = 30;

function finish(kind: number, hash: number): number {
  return (kind << HASH_BITS) | (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> (32 - HASH_BITS));
}

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x9e3779b1) + 0x7f4a7c15;
}

export function keyOf(kind: number, text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return finish(kind, hash);
}

export const kindOf = (key: number): number => key >>> HASH_BITS;

/** An article's terms, in the order of their keys. Each entry packs a key and its count. */
export type Terms = Uint32Array;

export const keyIn = (entry: number): number => entry >>> COUNT_BITS;

const PROMINENCE = Array.from({ length: MOST_COUNT + 1 }, (_, count) => Math.log1p(count));

/** Each repeat of a term adds less than the one before. */
export const prominenceIn = (entry: number): number => PROMINENCE[entry & MOST_COUNT] ?? 0;

export const isSpelled = (word: string): boolean => word.charCodeAt(0) < 0x2e80;

const isNumber = (word: string): boolean => /^\d[\d.]*%?$/.test(word);

/** Outlets round differently: 88.08% and 88%, or 2669 and 2600, are one number to two digits. */
function roughly(word: string): string {
  if (!isNumber(word)) return word;
  return Number.parseFloat(word)
    .toExponential(6)
    .replace(/(?<=\.\d)\d+/, '');
}

/** Pairs run across neighbouring Chinese words. A spelled word stands for itself. */
function addPairs(counts: Map<number, number>, words: string[], count: number): void {
  let previous = 0;
  for (const word of words) {
    if (isSpelled(word)) {
      counts.set(keyOf(PAIR, roughly(word)), count);
      previous = 0;
      continue;
    }
    for (let index = 0; index < word.length; index++) {
      const code = word.charCodeAt(index);
      if (previous) counts.set(finish(PAIR, mix(mix(0, previous), code)), count);
      previous = code;
    }
  }
}

export function termsOf(wording: Wording): Terms {
  const counts = new Map<number, number>();
  for (const [word, count] of countWords(wording)) counts.set(keyOf(WORD, word), count);
  addPairs(counts, wording.lead.slice(0, LEAD_WORDS), 2);
  addPairs(counts, wording.title, 4);
  for (const word of wording.title) {
    if (isNumber(word)) continue;
    for (const part of isSpelled(word) ? [word] : word) counts.set(keyOf(CHARACTER, part), 1);
  }

  const terms = new Uint32Array(counts.size);
  let index = 0;
  for (const [key, count] of counts) {
    terms[index++] = (key << COUNT_BITS) | Math.min(count, MOST_COUNT);
  }
  return terms.sort();
}
