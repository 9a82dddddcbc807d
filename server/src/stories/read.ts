import { eq, sql } from 'drizzle-orm';
import { articles, articleTexts } from '../articles/tables';
import { isAmong } from '../db/bulk';
import { plainText } from '../db/columns';
import type { Queries } from '../db/pool';
import { segment } from '../text/segmenter';
import type { Ledger } from './ledger';
import { toReport, type Report } from './matching/report';
import { encodeWording, OPENING_LENGTH, PASSAGES, passagesOf } from './matching/wording';

/** Articles to a worker's task: few enough that matching starts while the rest are being cut. */
const CHUNK_SIZE = 50;

export interface FreshReport {
  time: number;
  /** Ready once a worker has cut it into words. */
  report: Promise<Report>;
}

/** Starts to read each of these articles that still exists. */
export async function readReports(
  db: Queries,
  articleIds: number[],
  { vocabulary, generation }: Ledger,
): Promise<Map<number, FreshReport>> {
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

  const reports = new Map<number, FreshReport>();
  for (let start = 0; start < rows.length; start += CHUNK_SIZE) {
    const chunk = rows.slice(start, start + CHUNK_SIZE);
    const cutting = segment(
      chunk.flatMap(({ title, opening }) => passagesOf(title, opening ?? '')),
      vocabulary,
    );
    for (const [index, { id, title, site, newsTime, contentDigest }] of chunk.entries()) {
      const time = newsTime.getTime();
      const digest = contentDigest.toString('hex');
      const report = cutting.then((words) => {
        const wording = encodeWording(words.slice(index * PASSAGES, (index + 1) * PASSAGES));
        return toReport({ id, time, site, title, wording, digest, generation });
      });
      // The first failure ends the batch, and the others are then never awaited.
      report.catch(() => undefined);
      reports.set(id, { time, report });
    }
  }
  return reports;
}
