import type { Term } from '@newsvane/shared/query/query';
import { articles } from '../articles/tables';
import { isAmong } from '../db/bulk';
import type { Database } from '../db/pool';
import { fold } from '../text/fold';
import { STOP_WORDS } from '../text/stop-words';
import { wordAt } from './results/boundaries';
import { expressionOf } from './results/marks';
import { firstOf } from './results/order';
import { findMatches } from './searcher';

const TITLES_READ = 200;
const MOST_SUGGESTIONS = 8;
const LAST_WORD = /[\p{L}\p{N}]+$/u;

/** What follows the typed text in a title, to the end of a word. */
function endingIn(title: string, typed: RegExp): string | undefined {
  const folded = fold(title);
  const [match] = folded.matchAll(typed);
  if (!match || !wordAt(folded, match.index).startsHere) return undefined;
  const from = match.index + match[0].length;
  let { end } = wordAt(folded, from);
  // A new word's first character alone is no help, and names are often cut into such.
  if (end === from + 1 && wordAt(folded, from).startsHere) ({ end } = wordAt(folded, end));
  const ending = folded.slice(from, end);
  const isFiller = STOP_WORDS.has(ending) || STOP_WORDS.has(ending.charAt(0));
  const isLatin = /^[a-z\d]+$/.test(ending);
  return isLatin || (/^\p{Script=Han}+$/u.test(ending) && !isFiller) ? ending : undefined;
}

/** The query with its last word carried on, in the ways that recent titles most often do. */
export async function suggestQueries(db: Database, query: string): Promise<string[]> {
  const [text] = LAST_WORD.exec(query) ?? [];
  if (!text) return [];
  const term: Term = { kind: 'term', text, isPrefix: true, inTitle: true };
  const ids = firstOf(await findMatches(db, term), TITLES_READ, 'time').map(({ id }) => id);
  const rows = await db
    .select({ title: articles.title })
    .from(articles)
    .where(isAmong(articles.id, ids));

  const typed = expressionOf(term);
  const counts = new Map<string, number>();
  for (const { title } of rows) {
    const ending = endingIn(title, typed);
    if (ending) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SUGGESTIONS)
    .map(([ending]) => query + ending);
}
