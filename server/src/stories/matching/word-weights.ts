import type { Report } from './report';
import { KEY_COUNT, keyIn, keyOf, kindOf, toEntry, valueIn, WORD } from './terms';
import type { Vector } from './vector';
import { forEachWord } from './wording';

export function wordsIn({ vector }: Report): Vector {
  let end = 0;
  while (end < vector.length && kindOf(keyIn(vector[end] ?? 0)) === WORD) end++;
  return vector.subarray(0, end);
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

/** The words that have a weight, the weightiest first, as these reports have them. */
export function* byWeight(weights: Vector, reports: Report[]): Generator<string> {
  const keys: number[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const wording = reports.map((report) => report.wording).join('\n');
  forEachWord(wording, (_, start, end) => {
    keys.push(keyOf(WORD, wording, start, end));
    starts.push(start);
    ends.push(end);
  });

  const ranks = weights.map((entry) => valueIn(entry) * KEY_COUNT + keyIn(entry)).sort();
  for (let index = ranks.length - 1; (ranks[index] ?? 0) >= KEY_COUNT; index--) {
    const place = keys.indexOf((ranks[index] ?? 0) % KEY_COUNT);
    yield wording.slice(starts[place], ends[place]);
  }
}
