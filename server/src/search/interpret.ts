import { Problem } from '@newsvane/shared/api/problem';
import { parseQuery } from '@newsvane/shared/query/parse';
import { QueryError, type Query } from '@newsvane/shared/query/query';
import type { Database, Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { readLedger } from '../stories/ledger';
import { segment } from '../text/segmenter';
import type { MatchOptions } from './index/match';
import type { Matches } from './index/matches';
import { findMatches } from './searcher';

/** Anything shorter is a name, and a name that is nowhere must find nothing. */
const SENTENCE = /^(?=(?:.*?\p{Script=Han}){6})[^\s"＂“”「」『』]+$/u;
const FEWEST_WORDS = 3;
/** The share of a sentence's words that is enough when no article has them all. */
const MOST_WORDS = 0.6;

export interface Interpreted {
  query: Query;
  matches: Matches;
  searchedWords?: string[];
}

/** Parses a query as the API does: one that cannot be read is a 400 that points at the spot. */
export async function readQuery(db: Queries, text: string): Promise<Query> {
  const timeZone = await getTimeZone(db);
  try {
    return parseQuery(text, timeZone);
  } catch (error) {
    if (error instanceof QueryError) throw new Problem(400, error.message, 'bad-query');
    throw error;
  }
}

/** Finds a query's matches. A sentence that no article holds is searched by its words. */
export async function interpret(
  db: Database,
  text: string,
  options?: MatchOptions,
): Promise<Interpreted> {
  const query = await readQuery(db, text);
  const exact = { query, matches: await findMatches(db, query, options) };
  if (exact.matches.length > 0 || query.kind !== 'term' || !SENTENCE.test(text)) return exact;

  const [line = ''] = await segment([query.text], (await readLedger(db)).vocabulary);
  const cut = line.split('\t').filter(Boolean);
  const searchedWords = [...new Set(cut)];
  if (searchedWords.length < FEWEST_WORDS) return exact;
  const parts = searchedWords.map((word) => ({ ...query, text: word }));
  for (const least of [parts.length, Math.ceil(MOST_WORDS * parts.length)]) {
    const byWords: Query = { kind: 'group', parts, least };
    const matches = await findMatches(db, byWords, options);
    if (matches.length > 0) return { query: byWords, matches, searchedWords };
  }
  return exact;
}
