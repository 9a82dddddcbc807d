import { headlineOf } from './headline';
import { keywordsOf } from './keywords';
import { spreadOf, type Report } from './report';
import { keyIn, keyOf, MOST_VALUE, toEntry, valueIn, WORD } from './terms';
import { overlapOf, weightOf, type Vector } from './vector';
import { byWeight, meanOf, wordsIn } from './word-weights';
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
function titleCentrality(report: Report, mean: Vector): number {
  const words = new Set(titleWordsOf(report.wording));
  let total = 0;
  // The root keeps a title from winning on the story's main name alone.
  for (const word of words) total += Math.sqrt(weightOf(mean, keyOf(WORD, word)));
  return (fitnessAsTitle(report) * total) / (words.size + 3) ** 0.8;
}

const dot = ({ vector }: Report, other: Vector): number => overlapOf(vector, other).cosines[WORD];

function bestOf<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0];
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

function mostCentral(sample: Report[], mean: Vector): Report {
  const best = bestOf(sample, (report) => titleCentrality(report, mean));
  if (!best) throw new Error('A story has no articles.');
  return best;
}

/** The report that would give a story of these its title. */
export function representativeOf(reports: Report[]): Report {
  const sample = spreadOf(reports, MOST_REPORTS);
  return mostCentral(sample, meanOf(sample));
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
  const mean = meanOf(sample);
  const representative = mostCentral(sample, mean);
  const texts = representative.hasBody ? [] : sample.filter(({ hasBody }) => hasBody);
  const fullest = bestOf(texts, (report) => dot(report, mean)) ?? representative;
  return { representative, fullest, keywords: keywordsOf(sample, mean, ownWords) };
}

export interface CommonGround {
  sharedWords: { word: string; share: number }[];
  closest: Report | undefined;
}

/** What a report has in common with others. */
export function commonGround(report: Report, others: Report[]): CommonGround {
  const mean = meanOf(others);
  const productOf = (entry: number): number => valueIn(entry) * weightOf(mean, keyIn(entry));
  const own = wordsIn(report);
  const total = own.reduce((sum, entry) => sum + productOf(entry), 0) || 1;
  const shares = own.map((entry) =>
    toEntry(keyIn(entry), Math.round((productOf(entry) / total) * MOST_VALUE)),
  );
  return {
    sharedWords: [...byWeight(shares, [report])].slice(0, SHARED_WORD_COUNT).map((word) => ({
      word,
      share: weightOf(shares, keyOf(WORD, word)) / MOST_VALUE,
    })),
    closest: bestOf(others, (other) => dot(other, own)),
  };
}
