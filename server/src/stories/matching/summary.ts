import type { Report } from './report';

const KEYWORD_COUNT = 8;

export interface Summary {
  /** Most representative first. */
  ranked: Report[];
  keywords: string[];
}

export function summarise(reports: Report[]): Summary {
  const sum = new Map<string, number>();
  for (const { terms } of reports) {
    for (const [word, count] of terms) sum.set(word, (sum.get(word) ?? 0) + Math.log1p(count));
  }
  const centrality = ({ terms }: Report): number =>
    [...terms.keys()].reduce((total, word) => total + (sum.get(word) ?? 0), 0) /
    Math.sqrt(terms.size || 1);
  return {
    ranked: reports
      .map((report) => ({ report, score: centrality(report) }))
      .sort((a, b) => b.score - a.score)
      .map(({ report }) => report),
    keywords: [...sum]
      .filter(([word]) => word.length > 1 && /\p{L}/u.test(word))
      .sort(([, a], [, b]) => b - a)
      .slice(0, KEYWORD_COUNT)
      .map(([word]) => word),
  };
}
