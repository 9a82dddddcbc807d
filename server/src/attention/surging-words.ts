import type { SurgingWord } from '@newsvane/shared/api/overview';
import { round } from './axis';
import { groupBy, sumOf } from './collections';

/** A leading story of a period. */
export interface WordBearer {
  keywords: readonly string[];
  index: number;
}

function sharesOf(stories: readonly WordBearer[]): Map<string, { stories: number; share: number }> {
  const whole = sumOf(stories, ({ index }) => index) || 1;
  const uses = stories.flatMap(({ keywords, index }) => keywords.map((word) => ({ word, index })));
  return new Map(
    [...groupBy(uses, ({ word }) => word)].map(([word, ofWord]) => [
      word,
      { stories: ofWord.length, share: sumOf(ofWord, ({ index }) => index) / whole },
    ]),
  );
}

/** Or the top story's keywords would fill the list. */
const MOST_WORDS_OF_ONE_STORY = 2;

/** The keywords whose share of the leading stories' attention grew most. */
export function surgingWords(
  stories: readonly WordBearer[],
  before: readonly WordBearer[],
  limit: number,
): SurgingWord[] {
  const earlier = sharesOf(before);
  const gainOf = ({ word, share }: { word: string; share: number }): number =>
    share - (earlier.get(word)?.share ?? 0);
  const gaining = [...sharesOf(stories)]
    .map(([word, use]) => ({ word, ...use }))
    .filter((use) => gainOf(use) > use.share / 3)
    .sort((a, b) => gainOf(b) - gainOf(a));

  const byMainStory = groupBy(gaining, ({ word }) =>
    stories.find(({ keywords }) => keywords.includes(word)),
  );
  const chosen = new Set(
    [...byMainStory.values()].flatMap((uses) => uses.slice(0, MOST_WORDS_OF_ONE_STORY)),
  );
  return gaining
    .filter((use) => chosen.has(use))
    .slice(0, limit)
    .map((use) => ({
      ...use,
      share: round(use.share, 4),
      shareBefore: before.length > 0 ? round(earlier.get(use.word)?.share ?? 0, 4) : null,
    }));
}
