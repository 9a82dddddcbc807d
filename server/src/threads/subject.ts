import { usualRarity } from '../stories/matching/background';
import { keyOf, PAIR, WORD } from '../stories/matching/terms';
import { countWords, decodeWording } from '../stories/matching/wording';

/** What a story or a thread is about: the keys of its main terms, the weightiest first. */
export type Subject = ReadonlyMap<number, number>;

const STORY_TERMS = 28;
const THREAD_TERMS = 56;

/** Pairs of a title's characters find a name however it was cut into words. */
const TITLE_PAIR = /(?=(\p{sc=Han}{2}))/gu;
const PAIR_PROMINENCE = 0.8;

function lengthOf(subject: Subject): number {
  let square = 0;
  for (const weight of subject.values()) square += weight * weight;
  return Math.sqrt(square);
}

function mainTerms(subject: Subject, count: number): Subject {
  const entries = [...subject].filter(([, weight]) => weight > 0);
  return new Map(entries.sort((a, b) => b[1] - a[1]).slice(0, count));
}

function addTo(sum: Map<number, number>, subject: Subject, factor: number): Map<number, number> {
  subject.forEach((weight, key) => sum.set(key, (sum.get(key) ?? 0) + weight * factor));
  return sum;
}

/** Adds to a thread's subject, or takes from it. */
export function combine(thread: Subject, other: Subject, sign: 1 | -1): Subject {
  return mainTerms(addTo(new Map(thread), other, sign), THREAD_TERMS);
}

export function cosine(a: Subject, b: Subject): number {
  let product = 0;
  a.forEach((weight, key) => (product += weight * (b.get(key) ?? 0)));
  return product && product / (lengthOf(a) * lengthOf(b));
}

/**
 * Rarity is that of news at large. By the archive's own counts, the names of a long affair would
 * become common words just as it grew.
 */
function weighArticle(encoded: string): Map<number, number> {
  const wording = decodeWording(encoded);
  const weights = new Map<number, number>();
  const weigh = (key: number, prominence: number): void =>
    void weights.set(key, prominence * usualRarity(key));

  for (const [word, count] of countWords(wording)) {
    // Figures and dates are what changes from one story of a thread to the next.
    if (!/^\d/.test(word)) weigh(keyOf(WORD, word), Math.log1p(count));
  }
  for (const [, pair = ''] of wording.title.join('').matchAll(TITLE_PAIR)) {
    weigh(keyOf(PAIR, pair), PAIR_PROMINENCE);
  }
  return weights;
}

/** Takes the wordings of a story's articles. The result has length 1, or no terms. */
export function subjectOf(wordings: string[]): Subject {
  const [sum = new Map<number, number>(), ...others] = wordings.map(weighArticle);
  const length = lengthOf(sum) || 1;
  for (const weights of others) addTo(sum, weights, length / (lengthOf(weights) || 1));
  const main = mainTerms(sum, STORY_TERMS);
  return addTo(new Map(), main, 1 / lengthOf(main));
}
