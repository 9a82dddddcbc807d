import { usualRarity } from '../stories/matching/background';
import { keyOf, PAIR, WORD } from '../stories/matching/terms';
import { countIn, forEachWord, titleWordsOf } from '../stories/matching/wording';
import { lengthOf, toSubject, weightiest, type Subject, type Terms } from './subject';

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
function weighArticle(wording: string): Terms {
  const terms: Terms = { keys: [], weights: [] };
  function weigh(key: number, prominence: number): void {
    const weight = prominence * usualRarity(key);
    if (weight <= 0) return;
    terms.keys.push(key);
    terms.weights.push(weight);
  }
  countWords(wording).forEach((count, key) => weigh(key, Math.log1p(count)));
  for (const key of titlePairsOf(wording)) weigh(key, PAIR_PROMINENCE);
  return terms;
}

/** Each article counts the same, however long it is. */
function sumOfArticles(articles: Terms[]): Terms {
  if (articles[0] && articles.length === 1) return articles[0];
  const sums = new Map<number, number>();
  for (const terms of articles) {
    const length = lengthOf(terms);
    terms.keys.forEach((key, place) => {
      sums.set(key, (sums.get(key) ?? 0) + (terms.weights[place] ?? 0) / length);
    });
  }
  return { keys: [...sums.keys()], weights: [...sums.values()] };
}

/** Takes the wordings of a story's articles. The result has length 1, or no terms. */
export function subjectOf(wordings: string[]): Subject {
  const main = weightiest(sumOfArticles(wordings.map(weighArticle)), STORY_TERMS);
  const scale = 1 / lengthOf(main);
  return toSubject({ keys: main.keys, weights: main.weights.map((weight) => weight * scale) });
}
