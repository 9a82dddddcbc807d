import { usualRarity } from '../stories/matching/background';
import { keyOf, PAIR, WORD } from '../stories/matching/terms';
import { countIn, forEachWord, titleWordsOf } from '../stories/matching/wording';
import { addTerms, lengthOf, toSubject, weightiest, type Subject, type Term } from './subject';

const STORY_TERMS = 28;

/** Pairs of a title's characters find a name however it was cut into words. */
const CHINESE_RUN = /\p{sc=Han}{2,}/gu;
const PAIR_PROMINENCE = 0.8;

const isDigit = (character = ''): boolean => character >= '0' && character <= '9';

function countWords(wording: string): Map<number, number> {
  const counts = new Map<number, number>();
  forEachWord(wording, (passage, start, end) => {
    // Figures and dates are what changes from one story of a thread to the next.
    if (isDigit(wording[start])) return;
    const key = keyOf(WORD, wording, start, end);
    counts.set(key, (counts.get(key) ?? 0) + countIn(passage));
  });
  return counts;
}

function titlePairsOf(wording: string): Set<number> {
  const keys = new Set<number>();
  for (const run of titleWordsOf(wording).join('').match(CHINESE_RUN) ?? []) {
    for (let end = 2; end <= run.length; end++) keys.add(keyOf(PAIR, run, end - 2, end));
  }
  return keys;
}

/**
 * Rarity is that of news at large. By the archive's own counts, the names of a long affair would
 * become common words just as it grew.
 */
function weighArticle(wording: string): Term[] {
  const terms: Term[] = [];
  const weigh = (key: number, prominence: number): void =>
    void terms.push({ key, weight: prominence * usualRarity(key) });
  countWords(wording).forEach((count, key) => weigh(key, Math.log1p(count)));
  for (const key of titlePairsOf(wording)) weigh(key, PAIR_PROMINENCE);
  return terms.filter(({ weight }) => weight > 0);
}

/** Takes the wordings of a story's articles. The result has length 1, or no terms. */
export function subjectOf(wordings: string[]): Subject {
  const [first = [], ...others] = wordings.map(weighArticle);
  const length = lengthOf(first) || 1;
  const sum = others.reduce(
    (soFar, terms) => addTerms(soFar, terms, length / (lengthOf(terms) || 1)),
    first,
  );
  const main = weightiest(sum, STORY_TERMS);
  const scale = 1 / lengthOf(main);
  return toSubject(main.map(({ key, weight }) => ({ key, weight: weight * scale })));
}
