import type { Report } from './report';
import { keyIn, keyOf, kindOf, valueIn, WORD } from './terms';
import { forEachWord } from './wording';

/** Weights by the keys of words. */
export type WordWeights = Map<number, number>;

export function forEachWeight(report: Report, visit: (key: number, weight: number) => void): void {
  for (const entry of report.vector) {
    if (kindOf(keyIn(entry)) !== WORD) return;
    visit(keyIn(entry), valueIn(entry));
  }
}

export function sumOf(reports: Report[]): WordWeights {
  const sum: WordWeights = new Map();
  for (const report of reports) {
    forEachWeight(report, (key, weight) => sum.set(key, (sum.get(key) ?? 0) + weight));
  }
  return sum;
}

export function dot(report: Report, weights: WordWeights): number {
  let product = 0;
  forEachWeight(report, (key, weight) => (product += weight * (weights.get(key) ?? 0)));
  return product;
}

/** The words with the greatest weights, the weightiest first, as these reports have them. */
export function weightiest(weights: WordWeights, count: number, reports: Report[]): string[] {
  const least = new Float64Array(weights.values()).sort().at(-count) ?? 0;
  const found = new Map<number, { word: string; weight: number }>();
  for (const { wording } of reports) {
    forEachWord(wording, (_, start, end) => {
      const key = keyOf(WORD, wording, start, end);
      const weight = weights.get(key) ?? -1;
      if (weight < least || found.has(key)) return;
      found.set(key, { word: wording.slice(start, end), weight });
    });
  }
  const inOrder = [...found.values()].sort((a, b) => b.weight - a.weight);
  return inOrder.slice(0, count).map(({ word }) => word);
}
