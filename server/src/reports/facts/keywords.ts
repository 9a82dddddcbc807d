import { expressionOf } from '../../search/results/marks';
import { fold } from '../../text/fold';

export interface Keyword {
  word: string;
  headlines: number;
}

/** As a search would match it, so that LED does not count for ED. */
function countCarrying(folded: readonly string[], text: string): number {
  const expression = expressionOf({ kind: 'term', text, isPrefix: false, inTitle: false });
  return folded.filter((one) => one.includes(text) && one.search(expression) >= 0).length;
}

/** Of the words that tell the stories apart, those that most headlines carry. */
export function leadingKeywords(
  candidates: readonly string[],
  headlines: readonly string[],
  limit: number,
): Keyword[] {
  const folded = headlines.map(fold);
  const spellings = new Map(candidates.map((word) => [fold(word), word]));
  const counted = [...spellings]
    .filter(([key]) => key.length > 1 && /\p{L}/u.test(key))
    .map(([key, word]) => ({
      word,
      headlines: countCarrying(folded, key),
    }))
    .filter((keyword) => keyword.headlines > 1);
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
