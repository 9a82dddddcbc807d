import { isInDictionary } from './background';
import type { Report } from './report';
import { isSpelled, keyOf, WORD } from './terms';
import { weightOf, type Vector } from './vector';
import { byWeight } from './word-weights';

const KEYWORD_COUNT = 8;
const CANDIDATE_COUNT = 3 * KEYWORD_COUNT;

const NUMERAL = /^[\d.%第零一二两三四五六七八九十百千万亿多余元个届]+$/;
const ENDS_IN_NUMBER = /[\d二两三四五六七八九十百千万亿余多]\t$/;
const SMALL_WORD = '将已于的了在把被从由因其该更再最未可有以与及称就也都还等遭致';
/** A small word or a number at one end. */
const GLUED = new RegExp(`^[${SMALL_WORD}之所我后暂哪对共千亿]|[${SMALL_WORD}为要]$`);

/**
 * Outside its dictionary jieba guesses. That finds new names, but it also glues a small word to its
 * neighbour (已致), or the measure word of a number (处避灾 from 300处避灾点). A guess that is made
 * only once in a title and its text is a fragment or someone's name in passing.
 */
function isBadGuess(word: string, reports: Report[]): boolean {
  if (isSpelled(word) || isInDictionary(keyOf(WORD, word))) return false;
  if (GLUED.test(word)) return true;
  let mentions = 0;
  for (const { wording } of reports) {
    for (let at = wording.indexOf(word); at >= 0; at = wording.indexOf(word, at + 1)) {
      if (!ENDS_IN_NUMBER.test(wording.slice(Math.max(0, at - 2), at))) mentions++;
    }
  }
  return mentions < (reports.some(({ hasBody }) => hasBody) ? 2 : 1);
}

/** Of several reports, one alone does not speak for the story. */
function isCommonTo(word: string, reports: Report[]): boolean {
  const key = keyOf(WORD, word);
  return reports.length < 3 || reports.filter(({ vector }) => weightOf(vector, key) > 0).length > 1;
}

/** The weightiest words, without numbers, bad cuts or a second form of one (纪录 and 破纪录). */
export function keywordsOf(
  reports: Report[],
  mean: Vector,
  ownWords: ReadonlySet<string>,
): string[] {
  const keywords: string[] = [];
  let candidates = 0;
  for (const word of byWeight(mean, reports)) {
    if (keywords.length === KEYWORD_COUNT || candidates++ === CANDIDATE_COUNT) break;
    const isWord =
      ownWords.has(word) || (word.length > 1 && !NUMERAL.test(word) && !isBadGuess(word, reports));
    const isRepeat = keywords.some((other) => other.includes(word) || word.includes(other));
    if (isWord && !isRepeat && isCommonTo(word, reports)) keywords.push(word);
  }
  return keywords;
}
