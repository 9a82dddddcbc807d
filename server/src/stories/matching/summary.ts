import { usualRarity } from './background';
import { headlineOf } from './headline';
import { spreadOf, type Report } from './report';
import { keyOf, WORD } from './terms';
import { countWords, decodeWording } from './wording';

const KEYWORD_COUNT = 8;
const SHARED_WORD_COUNT = 12;
/** A story is described from no more of its reports than this, spread over its life. */
const MOST_REPORTS = 60;

const NUMERAL = /^[\d.%第零一二两三四五六七八九十百千万亿多余元个届]+$/;

type Vector = Map<string, number>;

/** TF-IDF by the background table alone, scaled to length 1. */
export function weighWords(wording: string): Vector {
  const vector = countWords(decodeWording(wording));
  let square = 0;
  for (const [word, count] of vector) {
    const weight = Math.log1p(count) * usualRarity(keyOf(WORD, word));
    vector.set(word, weight);
    square += weight * weight;
  }
  for (const [word, weight] of vector) vector.set(word, weight / Math.sqrt(square));
  return vector;
}

function sumOf(vectors: Vector[]): Vector {
  const [first, ...rest] = vectors;
  if (first && rest.length === 0) return first;
  const sum: Vector = new Map();
  for (const vector of vectors) {
    for (const [word, weight] of vector) sum.set(word, (sum.get(word) ?? 0) + weight);
  }
  return sum;
}

function dot(a: Vector, b: Vector): number {
  let product = 0;
  for (const [word, weight] of a) product += weight * (b.get(word) ?? 0);
  return product;
}

function weightiest(entries: Iterable<[string, number]>, count: number): [string, number][] {
  return [...entries].sort(([, a], [, b]) => b - a).slice(0, count);
}

/** A story's title should be a statement of headline length about one thing. */
function fitnessAsTitle(report: Report): number {
  const { title } = report;
  const { words, isDigest } = headlineOf(report);
  const flaws = [
    words.length < 3,
    words.length < 4,
    words.length > 14,
    /[?？]/.test(title),
    isDigest,
  ];
  return 0.7 ** flaws.filter(Boolean).length;
}

/** How much of what the story is about a report's title says, for its length. */
function titleCentrality(report: Report, sum: Vector): number {
  const words = new Set(decodeWording(report.wording).title);
  let total = 0;
  // The root keeps a title from winning on the story's main name alone.
  for (const word of words) total += Math.sqrt(sum.get(word) ?? 0);
  return (fitnessAsTitle(report) * total) / (words.size + 3) ** 0.8;
}

function bestOf<Item>(items: Item[], scoreOf: (item: Item) => number): Item | undefined {
  if (items.length < 2) return items[0];
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The weightiest words, without numbers or a second form of one word (纪录 and 破纪录). */
function keywordsOf(vectors: Vector[], sum: Vector): string[] {
  // A word that only one of several reports has is often a bad cut.
  const leastReports = vectors.length >= 3 ? 2 : 1;
  const keywords: string[] = [];
  for (const [word] of weightiest(sum, 4 * KEYWORD_COUNT)) {
    if (vectors.filter((vector) => vector.has(word)).length < leastReports) continue;
    const isRepeat = keywords.some((other) => other.includes(word) || word.includes(other));
    if (word.length > 1 && !NUMERAL.test(word) && !isRepeat) keywords.push(word);
  }
  return keywords.slice(0, KEYWORD_COUNT);
}

export interface Summary {
  /** Gives the story its title. */
  representative: Report;
  /** Gives it its extract: the most typical report that has a text, if any has. */
  fullest: Report;
  keywords: string[];
}

export function summarise(reports: Report[]): Summary {
  const sample = spreadOf(reports, MOST_REPORTS);
  const weighed = sample.map((report) => ({ report, vector: weighWords(report.wording) }));
  const vectors = weighed.map(({ vector }) => vector);
  const sum = sumOf(vectors);
  const representative = bestOf(sample, (report) => titleCentrality(report, sum));
  if (!representative) throw new Error('A story has no articles.');

  const texts = weighed.filter(({ report }) => report.hasBody);
  const fullest = representative.hasBody
    ? representative
    : (bestOf(texts, ({ vector }) => dot(vector, sum))?.report ?? representative);
  return { representative, fullest, keywords: keywordsOf(vectors, sum) };
}

export interface CommonGround {
  sharedWords: { word: string; share: number }[];
  closest: Report | undefined;
}

/** What a report has in common with others. */
export function commonGround(report: Report, others: Report[]): CommonGround {
  const own = weighWords(report.wording);
  const weighed = others.map((other) => ({ other, vector: weighWords(other.wording) }));
  const sum = sumOf(weighed.map(({ vector }) => vector));
  const total = dot(own, sum);
  const shares = [...own]
    .filter(([word]) => sum.has(word))
    .map(([word, weight]): [string, number] => [word, (weight * (sum.get(word) ?? 0)) / total]);
  return {
    sharedWords: weightiest(shares, SHARED_WORD_COUNT).map(([word, share]) => ({ word, share })),
    closest: bestOf(weighed, ({ vector }) => dot(own, vector))?.other,
  };
}
