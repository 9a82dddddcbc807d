import { fold } from '../../text/fold';

const TITLE_WEIGHT = 4;
const RUNS = /(\p{sc=Han}+)|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu;

/**
 * Counts a text's terms: words where they are spelled, and pairs of characters in Chinese. Pairs
 * need no dictionary, and find a name that one would not know. `singles` also count alone.
 */
function countTerms(text: string, singles: readonly string[] = []): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (term: string): unknown => counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const [run, han] of fold(text).matchAll(RUNS)) {
    if (!han || run.length === 1) {
      add(run);
      continue;
    }
    for (let end = 2; end <= run.length; end++) add(run.slice(end - 2, end));
    for (const single of singles) if (run.includes(single)) add(single);
  }
  return counts;
}

function weightOf(count = 0): number {
  return count > 0 ? 1 + Math.log(count) : 0;
}

/** The words that a crawl looks for. */
export class Topic {
  private readonly terms: string[];
  private readonly singles: string[];

  constructor(words: string) {
    this.terms = [...countTerms(words).keys()];
    this.singles = this.terms.filter((term) => term.length === 1);
  }

  /** From 0 to 1. */
  cosine(text: string): number {
    const counts = countTerms(text, this.singles);
    const shared = this.terms.reduce((sum, term) => sum + weightOf(counts.get(term)), 0);
    if (shared === 0) return 0;
    let squares = 0;
    for (const count of counts.values()) squares += weightOf(count) ** 2;
    return shared / Math.sqrt(squares * this.terms.length);
  }

  /** From 0 to 5. */
  relevance(title: string, body: string): number {
    return TITLE_WEIGHT * this.cosine(title) + this.cosine(body);
  }
}
