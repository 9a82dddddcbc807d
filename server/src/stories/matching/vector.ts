import { usualRarity } from './background';
import { keyIn, kindOf, KINDS, MOST_VALUE, toEntry, valueIn, WORD } from './terms';

/** TF-IDF weights as entries in the order of their keys. Each kind of term has length `UNIT`. */
export type Vector = Uint32Array;

const UNIT = MOST_VALUE;

/** Each repeat of a term adds less than the one before. */
const PROMINENCE = Float64Array.from({ length: MOST_VALUE + 1 }, (_, count) => Math.log1p(count));

const weigh = (entry: number): number =>
  (PROMINENCE[valueIn(entry)] ?? 0) * usualRarity(keyIn(entry));

/** Turns the counts of `termsOf` into weights, in place. */
export function vectorOf(terms: Uint32Array): Vector {
  let start = 0;
  for (const kind of KINDS) {
    let end = start;
    let square = 0;
    for (; end < terms.length && kindOf(keyIn(terms[end] ?? 0)) === kind; end++) {
      square += weigh(terms[end] ?? 0) ** 2;
    }
    const scale = UNIT / Math.sqrt(square);
    for (; start < end; start++) {
      const entry = terms[start] ?? 0;
      terms[start] = toEntry(keyIn(entry), Math.max(1, Math.round(weigh(entry) * scale)));
    }
  }
  return terms;
}

export interface Overlap {
  /** By words, by pairs of characters and by characters. */
  cosines: [number, number, number];
  sharedWords: number;
  /** The share of one's words, by weight, that the other has too: the greater of the two. */
  containment: number;
}

export function overlapOf(a: Vector, b: Vector): Overlap {
  const cosines: Overlap['cosines'] = [0, 0, 0];
  let sharedWords = 0;
  let coveredOfA = 0;
  let coveredOfB = 0;
  let i = 0;
  let j = 0;
  while (i < a.length && j < b.length) {
    const inA = keyIn(a[i] ?? 0);
    const inB = keyIn(b[j] ?? 0);
    if (inA === inB) {
      const x = valueIn(a[i] ?? 0) / UNIT;
      const y = valueIn(b[j] ?? 0) / UNIT;
      cosines[kindOf(inA) as 0 | 1 | 2] += x * y;
      if (kindOf(inA) === WORD) {
        sharedWords++;
        coveredOfA += x * x;
        coveredOfB += y * y;
      }
    }
    // Without a branch, which the processor would guess wrong half of the time.
    i += Number(inA <= inB);
    j += Number(inB <= inA);
  }
  return { cosines, sharedWords, containment: Math.max(coveredOfA, coveredOfB) };
}

/** 0 for a key that it does not have. */
export function weightOf(vector: Vector, key: number): number {
  let low = 0;
  let high = vector.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const found = keyIn(vector[middle] ?? 0);
    if (found === key) return valueIn(vector[middle] ?? 0);
    if (found < key) low = middle + 1;
    else high = middle;
  }
  return 0;
}
