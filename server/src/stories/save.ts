import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { describeStories } from './describe';
import type { Ledger } from './ledger';
import type { Changes } from './matching/group';
import { followArticles, retireStories } from './redirects';
import { articleTerms, storyArticles, storyLedger } from './tables';

/** Brings the database up to date with memory. */
export async function saveChanges(
  tx: Queries,
  changes: Changes,
  ledger: Ledger,
  openings: ReadonlyMap<number, string>,
): Promise<void> {
  const { removed, read, placements, groups, retired, lastGroupId } = changes;
  if (removed.length > 0) {
    await tx.delete(articleTerms).where(isAmong(articleTerms.articleId, removed));
    await tx.delete(storyArticles).where(isAmong(storyArticles.articleId, removed));
  }

  const terms = read.map(({ id, time, site, title, wording, digest, generation }) => ({
    articleId: id,
    newsTime: new Date(time),
    contentDigest: Buffer.from(digest, 'hex'),
    site,
    title,
    wording,
    generation,
  }));
  await insertRows(tx, articleTerms, terms, [
    'newsTime',
    'contentDigest',
    'site',
    'title',
    'wording',
    'generation',
  ]);
  await insertRows(tx, storyArticles, placements, ['storyId', 'score']);

  await describeStories(tx, groups, ledger, openings);
  const placed = placements.map(({ articleId }) => articleId);
  await followArticles(tx, placed);
  await retireStories(tx, retired);
  await tx.update(storyLedger).set({ lastStoryId: lastGroupId });
  await markPending(tx, ['attention'], [...removed, ...placed]);
}
