import type { Query } from '@newsvane/shared/query/query';

/** Each is a request to each site at every round. */
const MOST_PHRASES = 5;

/** Ways to meet a query, each a list of words that must all be there. */
function waysOf(query: Query): string[][] {
  if (query.kind === 'term') return [[query.text]];
  if (query.kind !== 'group') return [[]];
  const ofParts = query.parts.map(waysOf);
  if (query.least < query.parts.length) return ofParts.flat();

  // Too many combinations are cut down by leaving parts out, which only finds more.
  const [fewest = [], ...others] = ofParts
    .filter((ways) => ways.every((words) => words.length > 0))
    .toSorted((a, b) => a.length - b.length);
  const combined = others.reduce(
    (ways, more) =>
      ways.length * more.length > MOST_PHRASES
        ? ways
        : ways.flatMap((words) => more.map((further) => [...words, ...further])),
    fewest,
  );
  return combined.length > 0 ? combined : [[]];
}

/** A query as phrases for a search that knows no operators. Its hits are matched again here. */
export function searchWordsOf(query: Query): string[] {
  const phrases = waysOf(query).map((words) => words.join(' ').slice(0, 100).toWellFormed());
  return [...new Set(phrases)].filter(Boolean).slice(0, MOST_PHRASES);
}
