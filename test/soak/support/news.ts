import { hash } from 'node:crypto';
import type { SentArticle } from '@newsvane/shared/api/articles';
import type { SentReading } from '@newsvane/shared/api/readings';

/** In every article, so that one search must find them all. */
export const COMMON_WORD = '浸泡测试';
export const OUTLETS = ['a', 'b', 'c'];

export interface NewsEvent {
  articles: (SentArticle & { url: string })[];
  readings: SentReading[];
}

/** Characters that no other seed shares a word with. */
function gibberish(seed: string): string {
  const bytes = hash('sha512', seed, 'buffer');
  const codes = Array.from({ length: 32 }, (_, at) => 0x4e00 + (bytes.readUInt16LE(2 * at) % 6000));
  return String.fromCharCode(...codes);
}

/** One event as several outlets carry it, which makes exactly one story. */
export function inventEvent(number: number, time: number): NewsEvent {
  const sentences = Array.from({ length: 12 }, (_, at) => `${gibberish(`${number}.${at}`)}。`);
  const publishedAt = new Date(time).toISOString();
  const articles = OUTLETS.map((outlet) => ({
    url: `https://${outlet}.example/${number}`,
    title: sentences[0]?.slice(0, 20) ?? '',
    body: [...sentences, COMMON_WORD].join('\n'),
    publishedAt,
  }));
  const observedAt = new Date(time + 1000).toISOString();
  return {
    articles,
    readings: articles.map(({ url }) => ({ url, observedAt, views: number + 1 })),
  };
}
