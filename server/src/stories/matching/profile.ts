import type { Climate } from './frequencies';
import { spreadOf, type Report } from './report';
import { keyIn, kindOf, prominenceIn, WORD } from './terms';

/** A large story is stood for by this many of its reports, spread over its life. */
const SAMPLE_SIZE = 12;

type ByKind = [words: number, pairs: number, characters: number];

/** A story's mean TF-IDF vector, for each kind of term. */
export interface Profile {
  sample: Report[];
  /** An analyst has said that its reports belong together, however unlike they are. */
  isSettled: boolean;
  weights: Map<number, number>;
  squaredLengths: ByKind;
}

function addTo(sums: ByKind, key: number, value: number): void {
  sums[kindOf(key) as 0 | 1 | 2] += value;
}

export function profileOf(reports: Report[], isSettled: boolean, { rarity }: Climate): Profile {
  const sample = spreadOf(reports, SAMPLE_SIZE);
  const weights = new Map<number, number>();
  for (const { terms } of sample) {
    const own: number[] = [];
    const squares: ByKind = [0, 0, 0];
    for (const entry of terms) {
      const weight = prominenceIn(entry) * rarity(keyIn(entry));
      own.push(weight);
      addTo(squares, keyIn(entry), weight * weight);
    }
    const scales = squares.map((square) => 1 / (Math.sqrt(square) * sample.length));
    let index = 0;
    for (const entry of terms) {
      const key = keyIn(entry);
      const weight = (own[index++] ?? 0) * (scales[kindOf(key)] ?? 0);
      weights.set(key, (weights.get(key) ?? 0) + weight);
    }
  }
  const squaredLengths: ByKind = [0, 0, 0];
  weights.forEach((weight, key) => addTo(squaredLengths, key, weight * weight));
  return { sample, isSettled, weights, squaredLengths };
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
  const [few, many] = a.weights.size <= b.weights.size ? [a, b] : [b, a];
  const products: ByKind = [0, 0, 0];
  const covered: [number, number] = [0, 0];
  let sharedWords = 0;
  few.weights.forEach((weight, key) => {
    const other = many.weights.get(key);
    if (other === undefined) return;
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
    meanCosine: products[WORD],
    sharedWords,
    containment: Math.max(
      covered[0] / (few.squaredLengths[WORD] || 1),
      covered[1] / (many.squaredLengths[WORD] || 1),
    ),
  };
}

/** How much a report has of a story's terms, for its length. */
export function tieOf({ terms }: Report, { weights }: Profile): number {
  let sum = 0;
  for (const entry of terms) sum += weights.get(keyIn(entry)) ?? 0;
  return sum / Math.sqrt(terms.length || 1);
}
