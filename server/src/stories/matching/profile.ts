import type { Climate } from './frequencies';
import { spreadOf, type Report } from './report';
import { keyIn, kindOf, prominenceIn, WORD } from './terms';
import { forEachShared, sumOf, type Vector } from './vector';

/** A large story is stood for by this many of its reports, spread over its life. */
const SAMPLE_SIZE = 12;

type ByKind = [words: number, pairs: number, characters: number];

/** Some reports, as they are compared with others. */
export interface Profile {
  reports: Report[];
  sample: Report[];
  /** An analyst has said that its reports belong together, however unlike they are. */
  isSettled: boolean;
  /** The TF-IDF vector of each report in the sample. Each kind of term has length 1. */
  vectors: Vector[];
  sum: Vector;
  squaredLengths: ByKind;
}

/** Takes reports in the order of `byTime`. */
export type Profiler = (reports: Report[], isSettled: boolean) => Profile;

function addTo(sums: ByKind, key: number, value: number): void {
  sums[kindOf(key) as 0 | 1 | 2] += value;
}

function squaredLengthsOf({ keys, weights }: Vector): ByKind {
  const squares: ByKind = [0, 0, 0];
  keys.forEach((key, index) => addTo(squares, key, (weights[index] ?? 0) ** 2));
  return squares;
}

function vectorOf({ terms }: Report, { rarity }: Climate): Vector {
  const keys: number[] = [];
  const weights: number[] = [];
  for (const entry of terms) {
    keys.push(keyIn(entry));
    weights.push(prominenceIn(entry) * rarity(keyIn(entry)));
  }
  const lengths = squaredLengthsOf({ keys, weights }).map(Math.sqrt);
  keys.forEach((key, index) => {
    weights[index] = (weights[index] ?? 0) / (lengths[kindOf(key)] || 1);
  });
  return { keys, weights };
}

/** Weighs each report once, so it lasts only until the climate changes. */
export function profilerIn(climate: Climate): Profiler {
  const weighed = new Map<Report, Vector>();
  const weigh = (report: Report): Vector => {
    const vector = weighed.get(report) ?? vectorOf(report, climate);
    weighed.set(report, vector);
    return vector;
  };
  return (reports, isSettled) => {
    const sample = spreadOf(reports, SAMPLE_SIZE);
    const vectors = sample.map(weigh);
    const sum = vectors.reduce(sumOf);
    return { reports, sample, isSettled, vectors, sum, squaredLengths: squaredLengthsOf(sum) };
  };
}

export interface Overlap {
  cosines: ByKind;
  /** The mean cosine between a report of one and a report of the other, by words. */
  meanCosine: number;
  sharedWords: number;
  /** The share of one's words, by weight, that the other has too: the greater of the two. */
  containment: number;
}

export function overlapOf(a: Profile, b: Profile): Overlap {
  const products: ByKind = [0, 0, 0];
  const covered: [number, number] = [0, 0];
  let sharedWords = 0;
  forEachShared(a.sum, b.sum, (key, weight, other) => {
    addTo(products, key, weight * other);
    if (kindOf(key) !== WORD) return;
    sharedWords++;
    covered[0] += weight * weight;
    covered[1] += other * other;
  });
  const cosine = (kind: 0 | 1 | 2): number =>
    products[kind] / (Math.sqrt(a.squaredLengths[kind] * b.squaredLengths[kind]) || 1);
  return {
    cosines: [cosine(0), cosine(1), cosine(2)],
    meanCosine: products[WORD] / (a.sample.length * b.sample.length),
    sharedWords,
    containment: Math.max(
      covered[0] / (a.squaredLengths[WORD] || 1),
      covered[1] / (b.squaredLengths[WORD] || 1),
    ),
  };
}

/** How much a report has of a story's terms, for its length. */
export function tieOf(report: Vector, story: Profile): number {
  let tie = 0;
  forEachShared(report, story.sum, (_key, _own, weight) => (tie += weight));
  return tie / Math.sqrt(report.keys.length || 1);
}
