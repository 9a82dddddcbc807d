import type { Climate } from './frequencies';
import { spreadOf, type Report } from './report';
import { keyIn, kindOf, prominenceIn, WORD } from './terms';

/** A large story is stood for by this many of its reports, spread over its life. */
const SAMPLE_SIZE = 12;

type ByKind = [words: number, pairs: number, characters: number];

/** A story's mean TF-IDF vector, for each kind of term. */
export interface Profile {
  size: number;
  sample: Report[];
  weights: Map<number, number>;
  squaredLengths: ByKind;
}

function addTo(sums: ByKind, key: number, value: number): void {
  sums[kindOf(key) as 0 | 1 | 2] += value;
}

export function profileOf(reports: Report[], { rarity }: Climate): Profile {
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
  return { size: reports.length, sample, weights, squaredLengths };
}

export interface Overlap {
  cosines: ByKind;
  /** The mean cosine between a report of one and a report of the other, by words. */
  meanCosine: number;
  sharedWords: number;
  /** How rare the shared words are, from 0 to 1. */
  sharedRarity: number;
  /** The share of each one's words, by weight, that the other has too. */
  coverage: [number, number];
}

export function overlapOf(a: Profile, b: Profile, climate: Climate): Overlap {
  const [few, many] = a.weights.size <= b.weights.size ? [a, b] : [b, a];
  const products: ByKind = [0, 0, 0];
  const covered: [number, number] = [0, 0];
  let sharedWords = 0;
  let rarity = 0;
  few.weights.forEach((weight, key) => {
    const other = many.weights.get(key);
    if (other === undefined) return;
    addTo(products, key, weight * other);
    if (kindOf(key) !== WORD) return;
    sharedWords++;
    covered[0] += weight * weight;
    covered[1] += other * other;
    rarity += weight * other * climate.rarity(key);
  });
  const cosine = (kind: 0 | 1 | 2): number =>
    products[kind] / (Math.sqrt(a.squaredLengths[kind] * b.squaredLengths[kind]) || 1);
  return {
    cosines: [cosine(0), cosine(1), cosine(2)],
    meanCosine: products[WORD],
    sharedWords,
    sharedRarity: rarity / (products[WORD] || 1) / climate.greatestRarity,
    coverage: [
      covered[0] / (few.squaredLengths[WORD] || 1),
      covered[1] / (many.squaredLengths[WORD] || 1),
    ],
  };
}
