import type { Risk, WatchOptions } from '@newsvane/shared/api/watches';
import { parseQuery } from '@newsvane/shared/query/parse';
import { wantedTerms, type Term } from '@newsvane/shared/query/query';
import { inParts } from '@newsvane/shared/values/collections';
import type { Queries } from '../db/pool';
import { expressionOf, snippetOf, soughtWord } from '../search/results/marks';
import { loadTexts } from '../search/texts';
import { fold } from '../text/fold';
import { Sieve } from '../search/sieve';

const LOADED_AT_ONCE = 200;

type RiskFinder = (article: { title: string; body: string }) => Risk[];

/**
 * Finds risk words where they may be about the subject: anywhere in an article that has it in its
 * title, and otherwise only in the paragraphs that name it. With no subject, anywhere.
 */
export function riskFinder(words: readonly string[], subject: readonly Term[]): RiskFinder {
  const names = subject.map(expressionOf);
  const sought = [...new Set(words)].map(soughtWord);
  const sieve = new Sieve(sought);
  const namesSubject = (folded: string): boolean =>
    names.length === 0 || names.some((name) => folded.search(name) >= 0);

  return ({ title, body }) => {
    const candidates = sieve.candidatesFor(title, body);
    if (candidates.size === 0) return [];
    const risky = sought.filter((word) => candidates.has(word));
    const all = [title, ...body.split('\n')].map((text) => ({ text, folded: fold(text) }));
    const passages = namesSubject(fold(title))
      ? all
      : all.filter(({ folded }) => namesSubject(folded));
    const found = risky.flatMap(({ word, expression }) => {
      const place = passages.findIndex(({ folded }) => folded.search(expression) >= 0);
      const text = passages[place]?.text;
      return text ? { place, word, passage: snippetOf(text, [expression]).snippet } : [];
    });
    return found.sort((a, b) => a.place - b.place).map(({ word, passage }) => ({ word, passage }));
  };
}

/** The risks of those among the articles that have any. */
export async function loadRisks(
  db: Queries,
  { query, options }: { query: string | null; options: Pick<WatchOptions, 'riskWords'> },
  articleIds: readonly number[],
): Promise<Map<number, Risk[]>> {
  // The zone matters only to dates, which are no terms.
  const risksIn = riskFinder(options.riskWords, query ? wantedTerms(parseQuery(query, 'UTC')) : []);
  const flagged = new Map<number, Risk[]>();
  for (const part of inParts(articleIds, LOADED_AT_ONCE)) {
    for (const article of await loadTexts(db, part)) {
      const risks = risksIn(article);
      if (risks.length > 0) flagged.set(article.id, risks);
    }
  }
  return flagged;
}
