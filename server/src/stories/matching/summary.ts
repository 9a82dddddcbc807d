import { headlineOf } from './headline';
import { keywordsOf } from './keywords';
import { spreadOf, type Report } from './report';
import { keyOf, WORD } from './terms';
import { dot, forEachWeight, sumOf, weightiest, type WordWeights } from './word-weights';
import { titleWordsOf } from './wording';

const SHARED_WORD_COUNT = 12;
/** A story is described from no more of its reports than this, spread over its life. */
const MOST_REPORTS = 40;

/** A story's title should be a statement of headline length about one thing. */
function fitnessAsTitle(report: Report): number {
  const { title } = report;
  const { words, kind } = headlineOf(report);
  const flaws = [
    words.length < 3,
    words.length < 4,
    words.length > 14,
    /[?？]/.test(title),
    kind === 'digest',
  ];
  return 0.7 ** flaws.filter(Boolean).length;
}

/** How much of what the story is about a report's title says, for its length. */
function titleCentrality(report: Report, sum: WordWeights): number {
  const words = new Set(titleWordsOf(report.wording));
  let total = 0;
  // The root keeps a title from winning on the story's main name alone.
  for (const word of words) total += Math.sqrt(sum.get(keyOf(WORD, word)) ?? 0);
  return (fitnessAsTitle(report) * total) / (words.size + 3) ** 0.8;
}

function bestOf<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0];
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

export interface Summary {
  /** Gives the story its title. */
  representative: Report;
  /** Gives it its extract: the most typical report that has a text, if any has. */
  fullest: Report;
  keywords: string[];
}

/** Takes the users' own words folded. */
export function summarise(reports: Report[], ownWords: ReadonlySet<string> = new Set()): Summary {
  const sample = spreadOf(reports, MOST_REPORTS);
  const sum = sumOf(sample);
  const representative = bestOf(sample, (report) => titleCentrality(report, sum));
  if (!representative) throw new Error('A story has no articles.');

  const texts = representative.hasBody ? [] : sample.filter(({ hasBody }) => hasBody);
  const fullest = bestOf(texts, (report) => dot(report, sum)) ?? representative;
  return { representative, fullest, keywords: keywordsOf(sample, sum, ownWords) };
}

export interface CommonGround {
  sharedWords: { word: string; share: number }[];
  closest: Report | undefined;
}

/** What a report has in common with others. */
export function commonGround(report: Report, others: Report[]): CommonGround {
  const sum = sumOf(others);
  const total = dot(report, sum);
  const shares: WordWeights = new Map();
  forEachWeight(report, (key, weight) => {
    const product = weight * (sum.get(key) ?? 0);
    if (product > 0) shares.set(key, product / total);
  });
  const own = sumOf([report]);
  return {
    sharedWords: weightiest(shares, SHARED_WORD_COUNT, [report]).map((word) => ({
      word,
      share: shares.get(keyOf(WORD, word)) ?? 0,
    })),
    closest: bestOf(others, (other) => dot(other, own)),
  };
}
