import type { Capture } from '@newsvane/shared/api/captures';
import { eq } from 'drizzle-orm';
import { deleteArticles } from '../../articles/remove';
import { storeArticles, storeReadings } from '../../articles/store';
import { articles } from '../../articles/tables';
import { insertRows, isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import { codeOf, LostRace } from '../../db/errors';
import type { Queries } from '../../db/pool';
import { enqueue } from '../queue/enqueue';
import { counterTasks } from '../results/follow-ups';
import { captures } from './tables';

/** A repeat is known by its receipt, since its corrected times differ by the network's delay. */
async function dropRepeats(tx: Queries, sent: Capture[]): Promise<Capture[]> {
  const byReceipt = new Map(sent.map((each) => [digestOf(each.receipt).toString('hex'), each]));
  const receipts = sent.map(({ receipt }) => digestOf(receipt));
  const known = await tx.select().from(captures).where(isAmong(captures.receipt, receipts));
  for (const { receipt } of known) byReceipt.delete(receipt.toString('hex'));
  return [...byReceipt.values()];
}

/** Stores what users read, and starts to follow its counters. Call it inside `transact`. */
export async function storeCaptures(tx: Queries, sent: Capture[], now: Date): Promise<void> {
  const fresh = await dropRepeats(tx, sent);
  const inputs = fresh.map(({ article }) => article);
  const ids = await storeArticles(tx, inputs, { captured: true });
  const stored = fresh.map((capture, index) => ({ ...capture, articleId: ids[index] ?? 0 }));

  const rows = stored.map(({ receipt, articleId }) => ({ receipt: digestOf(receipt), articleId }));
  await insertRows(tx, captures, rows).catch((error: unknown) => {
    throw codeOf(error) === 'ER_DUP_ENTRY' ? new LostRace('The capture came twice at once') : error;
  });

  const readings = stored
    .filter(({ figures = {} }) => Object.values(figures).some((value) => value !== undefined))
    .map(({ article, figures, capturedAt }) => ({
      ...figures,
      url: article.url,
      observedAt: capturedAt,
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
