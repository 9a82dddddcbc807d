import type { Capture } from '@newsvane/shared/api/captures';
import { eq } from 'drizzle-orm';
import { deleteArticles } from '../../articles/remove';
import { storeArticles, storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { insertRows, isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import { codeOf, LostRace } from '../../db/errors';
import type { Queries } from '../../db/pool';
import { clockCorrection } from '../clock';
import { enqueue } from '../queue/enqueue';
import { counterTasks } from '../results/follow-ups';
import { captures } from './tables';

type Upload = Capture & { row: { receipt: Buffer; upload: Buffer } };

/** Leaves out what was undone, and repeats, whose corrected times would differ by a network delay. */
async function keepNews(tx: Queries, sent: Capture[]): Promise<Upload[]> {
  const latest = new Map(sent.map((capture) => [capture.receipt, capture]));
  const uploads = [...latest.values()].map((capture) => ({
    ...capture,
    row: { receipt: digestOf(capture.receipt), upload: digestOf(JSON.stringify(capture)) },
  }));
  const receipts = uploads.map(({ row }) => row.receipt);
  const known = await tx
    .select()
    .from(captures)
    .where(isAmong(captures.receipt, receipts))
    .for('update');
  const news = uploads.filter(({ row }) => {
    const before = known.find(({ receipt }) => receipt.equals(row.receipt));
    return !before || (before.articleId !== null && !before.upload?.equals(row.upload));
  });

  // Claiming a new receipt first makes a second request with it wait, and then see a repeat.
  const unknown = news.filter(
    ({ row }) => !known.some(({ receipt }) => receipt.equals(row.receipt)),
  );
  const claims = unknown.map(({ row }) => row);
  await insertRows(tx, captures, claims).catch((error: unknown) => {
    throw codeOf(error) === 'ER_DUP_ENTRY' ? new LostRace('A receipt came twice at once') : error;
  });
  return news;
}

/**
 * Stores what users read, and starts to follow its counters. A browser sends a receipt again when
 * its page shows more. Call it inside `transact`.
 */
export async function storeCaptures(
  tx: Queries,
  sent: Capture[],
  sentAt: Date,
  now: Date,
): Promise<void> {
  const news = await keepNews(tx, sent);
  const inputs = news.map(({ article }) => article);
  const ids = await storeArticles(tx, inputs, { captured: true });
  const stored = news.map((upload, index) => ({ ...upload, articleId: ids[index] ?? 0 }));
  await insertRows(
    tx,
    captures,
    stored.map(({ row, articleId }) => ({ ...row, articleId })),
    ['upload', 'articleId'],
  );

  const correct = clockCorrection(sentAt, now);
  const readings = stored
    .filter(({ figures = {} }) => Object.values(figures).some((value) => value !== undefined))
    .map(({ article, figures, capturedAt }) => ({
      ...figures,
      url: article.url,
      observedAt: correct(capturedAt),
    }));
  await storeReadings(tx, readings, { captured: true });

  const counters = stored.flatMap(({ articleId, article, counterKeys }) =>
    counterTasks({ articleId, url: article.url, keys: counterKeys }, now),
  );
  await enqueue(tx, counters);
}

/** Takes a capture back, also one still on its way. Says whether that removed the article. */
export async function undo(tx: Queries, receipt: string): Promise<boolean> {
  const row = { receipt: digestOf(receipt), articleId: null };
  const isThisCapture = eq(captures.receipt, row.receipt);
  await insertRows(tx, captures, [row], {});
  const [capture] = await tx.select().from(captures).where(isThisCapture);
  if (!capture?.articleId) return false;

  const { articleId } = capture;
  const [article] = await tx
    .select({ onlyCaptured: articles.onlyCaptured })
    .from(articles)
    .where(eq(articles.id, articleId))
    .for('update');
  await tx.update(captures).set({ articleId: null }).where(isThisCapture);
  const others = await tx.$count(captures, eq(captures.articleId, articleId));
  if (!article?.onlyCaptured || others > 0) return false;
  await deleteArticles(tx, [articleId]);
  return true;
}
