import { eq } from 'drizzle-orm';
import { insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { writeReadings } from './reading-rows';
import { deleteArticles } from './remove';
import type { Sighting } from './sighting';
import { articleAliases, articleRevisions, articleTexts, readings, type Article } from './tables';

/**
 * Folds an article into another that has proved to be the same, as when one row names both an id
 * and an address. Returns what the duplicate knew, as a sighting to apply to the one that is kept.
 */
export async function absorb(tx: Queries, kept: Article, duplicate: Article): Promise<Sighting> {
  const moved = <Row>(rows: Row[]): (Row & { articleId: number })[] =>
    rows.map((row) => ({ ...row, articleId: kept.id }));

  const { id } = duplicate;
  const [text] = await tx.select().from(articleTexts).where(eq(articleTexts.articleId, id));
  const itsReadings = await tx.select().from(readings).where(eq(readings.articleId, id));
  const itsRevisions = await tx
    .select()
    .from(articleRevisions)
    .where(eq(articleRevisions.articleId, id));

  await writeReadings(tx, moved(itsReadings));
  await insertRows(tx, articleRevisions, moved(itsRevisions), {});
  await tx
    .update(articleAliases)
    .set({ articleId: kept.id })
    .where(eq(articleAliases.articleId, id));
  await deleteArticles(tx, [id]);
  await markPending(tx, ['attention'], [kept.id]);

  return {
    id: duplicate.externalId ?? undefined,
    url: duplicate.url ?? undefined,
    title: duplicate.title,
    body: text?.body,
    images: text?.images ?? undefined,
    publishedAt: duplicate.publishedAt ?? undefined,
    source: duplicate.source ?? undefined,
    author: duplicate.author ?? undefined,
    site: duplicate.site,
    seenAt: duplicate.firstSeenAt,
    aliases: [],
  };
}
