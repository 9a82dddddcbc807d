import { soughtWord } from '../../search/results/marks';
import { fold } from '../../text/fold';
import { Sieve } from '../../search/sieve';

export interface Keyword {
  word: string;
  headlines: number;
}

/** As a search would match them, so that LED does not count for ED. */
function countCarrying(words: readonly string[], headlines: readonly string[]): Keyword[] {
  const counts = words.map((word) => ({ ...soughtWord(word), headlines: 0 }));
  const sieve = new Sieve(counts);
  for (const folded of headlines.map(fold)) {
    for (const count of sieve.candidatesFor(folded)) {
      if (folded.search(count.expression) >= 0) count.headlines++;
    }
  }
  return counts.map(({ word, headlines: carrying }) => ({ word, headlines: carrying }));
}

/** Of the words that tell the stories apart, those that most headlines carry. */
export function leadingKeywords(
  candidates: readonly string[],
  headlines: readonly string[],
  limit: number,
): Keyword[] {
  const spellings = new Map(candidates.map((word) => [fold(word), word]));
  const words = [...spellings.values()].filter((word) => word.length > 1 && /\p{L}/u.test(word));
  const counted = countCarrying(words, headlines).filter((keyword) => keyword.headlines > 1);
  const isOnlyPartOfAnother = (part: Keyword): boolean =>
    counted.some(
      (whole) =>
        whole !== part && whole.word.includes(part.word) && whole.headlines === part.headlines,
    );
  return counted
    .filter((keyword) => !isOnlyPartOfAnother(keyword))
    .sort((a, b) => b.headlines - a.headlines)
    .slice(0, limit);
}
