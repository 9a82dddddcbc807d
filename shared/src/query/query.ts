export interface Term {
  kind: 'term';
  text: string;
  /** It ended in `*`, so its last word may go on. */
  isPrefix: boolean;
  inTitle: boolean;
}

/** A query as searches and watches understand it. */
export type Query =
  | Term
  /** At least `least` of the parts: all of them for a space, one for OR. */
  | { kind: 'group'; parts: Query[]; least: number }
  | { kind: 'not'; part: Query }
  | { kind: 'site' | 'source'; name: string }
  /** `after` includes its time and `before` does not. */
  | { kind: 'after' | 'before'; time: number };

export const MAX_QUERY_LENGTH = 2000;

export const QUERY_FAULTS = {
  empty: 'there is nothing to search for',
  'open-quote': 'this quote is never closed',
  'open-bracket': 'this bracket is never closed',
  'stray-bracket': 'this bracket closes nothing',
  'missing-word': 'a word is missing here',
  'bad-date': 'this is not a date such as 2026-01-05',
  'too-deep': 'the brackets go too deep',
} as const;
export type QueryFault = keyof typeof QUERY_FAULTS;

export class QueryError extends Error {
  override readonly name = 'QueryError';

  constructor(
    readonly fault: QueryFault,
    query: string,
    /** The offset of the spot in the query. */
    readonly position: number,
  ) {
    const before = query.slice(Math.max(0, position - 20), position);
    const spot = `${before}▶${query.slice(position, position + 20)}`;
    super(
      `The query cannot be read at character ${position + 1} (${spot}): ${QUERY_FAULTS[fault]}.`,
    );
  }
}

/** The terms that count towards a match, which leaves out the excluded ones. */
export function wantedTerms(query: Query, isWanted = true): Term[] {
  if (query.kind === 'term') return isWanted ? [query] : [];
  if (query.kind === 'not') return wantedTerms(query.part, !isWanted);
  return query.kind === 'group' ? query.parts.flatMap((part) => wantedTerms(part, isWanted)) : [];
}

export function allTerms(query: Query): Term[] {
  return [...wantedTerms(query), ...wantedTerms(query, false)];
}
