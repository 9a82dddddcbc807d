import { and, eq, ne } from 'drizzle-orm';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import type { Successor } from './matching/group';
import { stories, storyArticles, storyRedirects } from './tables';

/** The story that an id leads to today, or nothing when there is none. */
export async function resolveStoryId(db: Queries, id: number): Promise<number | undefined> {
  // A story only ever turns into a redirect, so asking in this order cannot miss a merge.
  const [story] = await db.select({ id: stories.id }).from(stories).where(eq(stories.id, id));
  if (story) return story.id;
  const [redirect] = await db.select().from(storyRedirects).where(eq(storyRedirects.formerId, id));
  return redirect?.storyId;
}

/** Takes along the links of merged stories whose articles have just been moved. */
export async function followArticles(tx: Queries, articleIds: number[]): Promise<void> {
  const strayed = await tx
    .select({ formerId: storyRedirects.formerId, storyId: storyArticles.storyId })
    .from(storyRedirects)
    .innerJoin(storyArticles, eq(storyArticles.articleId, storyRedirects.articleId))
    .where(
      and(
        isAmong(storyRedirects.articleId, articleIds),
        ne(storyRedirects.storyId, storyArticles.storyId),
      ),
    );
  await insertRows(tx, storyRedirects, strayed, ['storyId']);
}

/**
 * Deletes stories, after `followArticles`. Links to each lead to its successor from now on, or
 * nowhere if it has none.
 */
export async function retireStories(
  tx: Queries,
  successors: ReadonlyMap<number, Successor | undefined>,
): Promise<void> {
  if (successors.size === 0) return;
  const ids = [...successors.keys()];
  const leadsToRetired = isAmong(storyRedirects.storyId, ids);
  // These follow no article that is left, so they take their successor's.
  const earlier = await tx.select().from(storyRedirects).where(leadsToRetired);
  const links = [...earlier, ...ids.map((id) => ({ formerId: id, storyId: id }))];
  const redirects = links.flatMap(({ formerId, storyId }) => {
    const successor = successors.get(storyId);
    return successor ? [{ formerId, ...successor }] : [];
  });

  await tx.delete(stories).where(isAmong(stories.id, ids));
  await tx.delete(storyRedirects).where(leadsToRetired);
  await insertRows(tx, storyRedirects, redirects);
  await markPending(tx, ['threads'], ids);
}
