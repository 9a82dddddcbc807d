import { inParts } from '@newsvane/shared/values/collections';
import { eq, sql } from 'drizzle-orm';
import { articles, articleTexts } from '../articles/tables';
import { isAmong } from '../db/bulk';
import { plainText } from '../db/columns';
import type { Queries } from '../db/pool';
import { segment } from '../text/segmenter';
import type { Ledger } from './ledger';
import { toReport, type Report } from './matching/report';
import { joinPassages, OPENING_LENGTH, PASSAGES, passagesOf } from './matching/wording';

/** Articles to a worker's task: few enough that some are weighed while the rest are being cut. */
const CHUNK_SIZE = 100;

export interface Reading {
  report: Report;
  opening: string;
}

/** Starts to read each of these articles that still exists. Returns how to wait for them. */
export async function startReading(
  db: Queries,
  articleIds: number[],
  { vocabulary, generation }: Ledger,
): Promise<() => Promise<Reading[]>> {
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
        wording: joinPassages(words.slice(index * PASSAGES, (index + 1) * PASSAGES)),
        digest: contentDigest.toString('hex'),
        generation,
      }),
    }));
  }

  const readings = Promise.all(inParts(rows, CHUNK_SIZE).map(readChunk)).then((all) => all.flat());
  // An earlier failure ends the batch, and this is then never awaited.
  readings.catch(() => undefined);
  return () => readings;
}
