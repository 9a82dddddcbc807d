import { cutWords, randomNumbers } from '../eval/stories/data';
import type { Text } from './news';

/**
 * Queries from random titles, so that a word is asked for as often as headlines use it. In turn:
 * one word, two words, and a run of up to four characters whatever its words.
 */
export function queriesFrom(pool: Text[], count: number, seed: number): string[] {
  const random = randomNumbers(seed);
  const pick = <T>(items: T[]): T | undefined => items[Math.floor(random() * items.length)];
  const queries = new Set<string>();
  while (queries.size < count) {
    const title = pick(pool)?.title ?? '';
    const words = cutWords(title).filter((word) => /^\p{Script=Han}{2,}$/u.test(word));
    const run = pick(title.match(/\p{Script=Han}{1,4}/gu) ?? []);
    const shapes = [[pick(words)], [pick(words), pick(words)], [run]];
    const query = [...new Set(shapes[queries.size % shapes.length])].join(' ');
    if (query) queries.add(query);
  }
  return [...queries];
}
