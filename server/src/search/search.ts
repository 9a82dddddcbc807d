import type { ValidRequestOf } from '@newsvane/shared/api/endpoint';
import type { search, SearchResult } from '@newsvane/shared/api/search';
import { wantedTerms } from '@newsvane/shared/query/query';
import { articleRows } from '../attention/reader';
import type { Database, Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import type { Match } from './index/matches';
import type { IndexedArticle } from './index/segment';
import { interpret } from './interpret';
import { facetsOf } from './results/facets';
import { foldByStory, type FoldedMatch } from './results/fold';
import { expressionOf, marksIn, snippetOf } from './results/marks';
import { firstOf, mostRelevant, scoreByAttention } from './results/order';
import { loadTexts } from './texts';

/** Ranking and snippets read mostly the same texts, so each is loaded once. */
function textLoader(db: Queries): (ids: number[]) => Promise<Map<number, IndexedArticle>> {
  const texts = new Map<number, IndexedArticle>();
  return async (ids) => {
    const missing = ids.filter((id) => !texts.has(id));
    for (const text of await loadTexts(db, missing)) texts.set(text.id, text);
    return texts;
  };
}

export async function searchArticles(
  db: Database,
  { q, limit, offset, sort, fold, ...scope }: ValidRequestOf<typeof search>['query'],
): Promise<SearchResult> {
  const [found, timeZone] = await Promise.all([
    interpret(db, q, { isScored: sort === 'relevance' }),
    getTimeZone(db),
  ]);
  const { matches } = found;
  const totalAnywhere = matches.length;
  matches.narrowTo(scope);
  if (sort === 'attention') await scoreByAttention(db, matches, fold !== undefined);

  const terms = wantedTerms(found.query);
  const inTitle = terms.map(expressionOf);
  const inBody = terms.filter((term) => !term.inTitle).map(expressionOf);
  const textsOf = textLoader(db);
  const first = async (count: number): Promise<Match[]> =>
    sort === 'relevance'
      ? mostRelevant(matches, count, inTitle, textsOf)
      : firstOf(matches, count, sort);

  // One more than the page tells whether there is another.
  const wanted = offset + limit + 1;
  const ordered: FoldedMatch[] = await (fold
    ? foldByStory(db, matches, wanted, first)
    : first(wanted));
  const page = new Map(ordered.slice(offset, offset + limit).map((match) => [match.id, match]));
  const ids = [...page.keys()];
  const [rows, texts] = await Promise.all([articleRows(db, ids), textsOf(ids)]);

  return {
    total: matches.length,
    hits: rows.map((row) => ({
      ...row,
      titleMarks: marksIn(row.title, inTitle),
      // A bare headline is its own snippet.
      ...snippetOf(texts.get(row.id)?.body || row.title, inBody),
      matchesInStory: page.get(row.id)?.matchesInStory,
    })),
    hasMore: ordered.length === wanted,
    outsideScope: totalAnywhere - matches.length,
    searchedWords: found.searchedWords,
    ...facetsOf(matches, timeZone),
  };
}
