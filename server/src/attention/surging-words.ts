import type { SurgingWord } from '@newsvane/shared/api/overview';
import { groupBy, sumOf } from '@newsvane/shared/values/collections';
import { round } from './axis';
import { isFiller } from './fillers';

/** A leading story of a period. */
export interface WordBearer {
  /** The most telling first. */
  keywords: readonly string[];
  index: number;
}

interface Use {
  stories: number;
  share: number;
  /** How much the word says of its stories: little when it is far down the keywords of many. */
  telling: number;
}

function usesOf(stories: readonly WordBearer[]): Map<string, Use> {
  const whole = sumOf(stories, ({ index }) => index) || 1;
  const mentions = stories.flatMap(({ keywords, index }) =>
    keywords
      .filter((word) => !isFiller(word))
      .map((word, place) => ({ word, share: index / whole, telling: 1 / (1 + place) })),
  );
  return new Map(
    [...groupBy(mentions, ({ word }) => word)].map(([word, ofWord]) => [
      word,
      {
        stories: ofWord.length,
        share: sumOf(ofWord, ({ share }) => share),
        telling: sumOf(ofWord, ({ telling }) => telling) / ofWord.length ** 1.5,
      },
    ]),
  );
}

/** Or the top story's keywords would fill the list. */
const MOST_WORDS_OF_ONE_STORY = 2;

/** Of 国资委 and 国资, the one that comes first is enough. */
function withoutEchoes<Item extends { word: string }>(items: Item[]): Item[] {
  return items.filter(({ word }, place) =>
    items
      .slice(0, place)
      .every((other) => !other.word.includes(word) && !word.includes(other.word)),
  );
}

/** The keywords whose share of the leading stories' attention grew most. */
export function surgingWords(
  stories: readonly WordBearer[],
  before: readonly WordBearer[],
  limit: number,
): SurgingWord[] {
  const earlier = usesOf(before);
  const gainOf = ({ word, share }: { word: string; share: number }): number =>
    share - (earlier.get(word)?.share ?? 0);
  const gaining = [...usesOf(stories)]
    .map(([word, use]) => ({ word, ...use }))
    .filter((use) => gainOf(use) > use.share / 3)
    .sort((a, b) => gainOf(b) * b.telling - gainOf(a) * a.telling);

  const byMainStory = groupBy(gaining, ({ word }) =>
    stories.find(({ keywords }) => keywords.includes(word)),
  );
  const chosen = new Set(
    [...byMainStory.values()].flatMap((uses) =>
      withoutEchoes(uses).slice(0, MOST_WORDS_OF_ONE_STORY),
    ),
  );
  return gaining
    .filter((use) => chosen.has(use))
    .slice(0, limit)
    .map((use) => ({
      word: use.word,
      stories: use.stories,
      share: round(use.share, 4),
      shareBefore: before.length > 0 ? round(earlier.get(use.word)?.share ?? 0, 4) : null,
    }));
}
