import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { HOUR, parseTime } from '@newsvane/shared/values/time';
import { toReport, type Report } from '../../../server/src/stories/matching/report';
import { encodeWording, passagesOf } from '../../../server/src/stories/matching/wording';
import { createWordCutter } from '../../../server/src/text/words';

export const LABELLED_FILES = ['stream-articles', 'hotlist-headlines', 'readhub-headlines'];

export interface LabelledArticle {
  id: string;
  event: string;
  url?: string;
  title: string;
  body: string;
  source: string;
  time: number;
  /** Of an entry in a hot list's snapshot. */
  observedAt?: string;
}

export function readArticles(folder: string, name: string): LabelledArticle[] {
  const text = gunzipSync(readFileSync(join(folder, `${name}.jsonl.gz`))).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const { publishedAt = '', ...row } = JSON.parse(line) as LabelledArticle & {
        publishedAt?: string;
      };
      return { ...row, time: parseTime(publishedAt)?.getTime() ?? 0 };
    });
}

export const cutWords = createWordCutter({ words: [], stopWords: [] });

/** A hot list's snapshot has no body at all. */
export function wordingOf({ title, body }: { title: string; body?: string }): string {
  return encodeWording(passagesOf(title, body ?? '').map(cutWords));
}

/** Reads an article as the server does. The label stays behind. */
export function reportOf(article: LabelledArticle, id: number): Report {
  const { title, source, time } = article;
  const wording = wordingOf(article);
  return toReport({ id, time, site: source, title, wording, digest: '', generation: 0 });
}

/** Numbers from 0 to 1 that are the same for the same seed. */
export function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The order of arrival when each item is late by up to six hours. */
export function shuffled<Item extends { time: number }>(items: Item[], seed: number): Item[] {
  const random = randomNumbers(seed);
  return items
    .map((item) => ({ item, arrival: item.time + random() * 6 * HOUR }))
    .sort((a, b) => a.arrival - b.arrival)
    .map(({ item }) => item);
}
