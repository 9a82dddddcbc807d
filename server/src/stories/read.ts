import { eq, sql } from 'drizzle-orm';
import { articles, articleTexts } from '../articles/tables';
import { isAmong } from '../db/bulk';
import { plainText } from '../db/columns';
import type { Queries } from '../db/pool';
import { segment } from '../text/segmenter';
import type { Ledger } from './ledger';
import { toReport, type Report } from './matching/report';
import { encodeWording, OPENING_LENGTH, PASSAGES, passagesOf } from './matching/wording';

/** Articles to a worker's task: few enough that some are weighed while the rest are being cut. */
const CHUNK_SIZE = 100;

export interface Reading {
  report: Report;
  opening: string;
}

/** Reads each of these articles that still exists. */
export async function readArticles(
  db: Queries,
  articleIds: number[],
  { vocabulary, generation }: Ledger,
): Promise<Reading[]> {
  if (articleIds.length === 0) return [];
  const rows = await db
    .select({
      id: articles.id,
      title: articles.title,
      site: articles.site,
      newsTime: articles.newsTime,
      contentDigest: articles.contentDigest,
      opening: sql<string | null>`left(${plainText(articleTexts.body)}, ${OPENING_LENGTH})`,
    })
    .from(articles)
    .leftJoin(articleTexts, eq(articleTexts.articleId, articles.id))
    .where(isAmong(articles.id, articleIds));

  async function readChunk(chunk: typeof rows): Promise<Reading[]> {
    const passages = chunk.flatMap(({ title, opening }) => passagesOf(title, opening ?? ''));
    const words = await segment(passages, vocabulary);
    return chunk.map(({ id, title, site, newsTime, contentDigest, opening }, index) => ({
      opening: opening ?? '',
      report: toReport({
        id,
        time: newsTime.getTime(),
        site,
        title,
        wording: encodeWording(words.slice(index * PASSAGES, (index + 1) * PASSAGES)),
        digest: contentDigest.toString('hex'),
        generation,
      }),
    }));
  }

  const chunks = Array.from({ length: Math.ceil(rows.length / CHUNK_SIZE) }, (_, index) =>
    readChunk(rows.slice(index * CHUNK_SIZE, (index + 1) * CHUNK_SIZE)),
  );
  return (await Promise.all(chunks)).flat();
}
