import type { Report } from './report';
import { keyIn, keyOf, kindOf, toEntry, valueIn, WORD } from './terms';
import { weightOf, type Vector } from './vector';
import { forEachWord } from './wording';

export function wordsIn({ vector }: Report): Vector {
  const end = vector.findIndex((entry) => kindOf(keyIn(entry)) !== WORD);
  return end < 0 ? vector : vector.subarray(0, end);
}

/** The mean weight of each of these reports' words. */
export function meanOf(reports: Report[]): Vector {
  if (reports[0] && reports.length === 1) return wordsIn(reports[0]);
  const vectors = reports.map(wordsIn);
  const all = new Uint32Array(vectors.reduce((length, vector) => length + vector.length, 0));
  let size = 0;
  for (const vector of vectors) {
    all.set(vector, size);
    size += vector.length;
  }
  all.sort();

  size = 0;
  let sum = 0;
  all.forEach((entry, index) => {
    sum += valueIn(entry);
    if (index + 1 < all.length && keyIn(all[index + 1] ?? 0) === keyIn(entry)) return;
    all[size++] = toEntry(keyIn(entry), Math.ceil(sum / reports.length));
    sum = 0;
  });
  return all.subarray(0, size);
}

/** The words with the greatest weights, the weightiest first, as these reports have them. */
export function weightiest(weights: Vector, count: number, reports: Report[]): string[] {
  const least = Math.max(1, weights.map(valueIn).sort().at(-count) ?? 0);
  const found = new Map<number, { word: string; weight: number }>();
  for (const { wording } of reports) {
    forEachWord(wording, (_, start, end) => {
      const key = keyOf(WORD, wording, start, end);
      const weight = weightOf(weights, key);
      if (weight < least || found.has(key)) return;
      found.set(key, { word: wording.slice(start, end), weight });
    });
  }
  const inOrder = [...found.values()].sort((a, b) => b.weight - a.weight);
  return inOrder.slice(0, count).map(({ word }) => word);
}
