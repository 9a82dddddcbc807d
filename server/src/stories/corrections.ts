import { Problem } from '@newsvane/shared/api/problem';
import { and, eq } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import { transact, type Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { describeStories } from './describe';
import { lockLedger, readLedger, type Ledger } from './ledger';
import { loadGroups, storiesOf } from './load';
import type { Successor } from './matching/group';
import { representativeOf } from './matching/summary';
import { followArticles, resolveStoryId, retireStories } from './redirects';
import { stories, storyArticles, storyLedger } from './tables';

/** Runs between two of the assigner's batches, in whichever process it is, and has it start anew. */
function correct<T>(db: Queries, work: (tx: Queries, ledger: Ledger) => Promise<T>): Promise<T> {
  return transact(db, async (tx) => {
    const ledger = await lockLedger(tx);
    await tx.update(storyLedger).set({ revision: ledger.revision + 1 });
    return work(tx, ledger);
  });
}

export async function findStory(db: Queries, id: number): Promise<number> {
  const storyId = await resolveStoryId(db, id);
  if (!storyId) throw new Problem(404, `There is no story ${id}.`);
  return storyId;
}

export async function findStoryOf(db: Queries, articleId: number): Promise<number> {
  const [storyId] = await storiesOf(db, [articleId]);
  if (!storyId) throw new Problem(404, `There is no analysed article ${articleId}.`);
  return storyId;
}

async function articlesOf(db: Queries, storyIds: number[]): Promise<number[]> {
  const rows = await db
    .select({ id: storyArticles.articleId })
    .from(storyArticles)
    .where(isAmong(storyArticles.storyId, storyIds));
  return rows.map(({ id }) => id);
}

/**
 * Fixes the articles of these stories where they are, and describes the stories again. Both sides
 * of a correction are settled, or the next arrival could merge them back together.
 */
async function settle(tx: Queries, storyIds: number[]): Promise<void> {
  const isInStories = isAmong(storyArticles.storyId, storyIds);
  await tx.update(storyArticles).set({ settled: true }).where(isInStories);
  await describeStories(tx, await loadGroups(tx, storyIds), await readLedger(tx));
}

/** Moves articles from `sources` to `target`. A source that is left empty leads to the target. */
async function transfer(
  tx: Queries,
  articleIds: number[],
  sources: number[],
  target: number,
): Promise<void> {
  const moving = new Set(articleIds);
  const successors = (await loadGroups(tx, sources))
    .filter(({ reports }) => reports.every(({ id }) => moving.has(id)))
    .map(({ id, reports }): [number, Successor] => [
      id,
      { storyId: target, articleId: representativeOf(reports).id },
    ]);
  await tx
    .update(storyArticles)
    .set({ storyId: target, score: null })
    .where(isAmong(storyArticles.articleId, articleIds));
  await settle(tx, [target, ...sources]);
  await followArticles(tx, articleIds);
  await retireStories(tx, new Map(successors));
  await markPending(tx, ['attention'], articleIds);
}

export function merge(db: Queries, id: number, otherIds: number[]): Promise<number> {
  return correct(db, async (tx) => {
    const target = await findStory(tx, id);
    const others = new Set<number>();
    for (const otherId of otherIds) others.add(await findStory(tx, otherId));
    others.delete(target);
    await inheritName(tx, target, [...others]);
    await transfer(tx, await articlesOf(tx, [...others]), [...others], target);
    return target;
  });
}

/** An analyst's name for a story outlives its merger into one that has none. */
async function inheritName(tx: Queries, target: number, others: number[]): Promise<void> {
  const [named] = await tx
    .select({ title: stories.title })
    .from(stories)
    .where(and(isAmong(stories.id, others), eq(stories.isNamed, true)))
    .limit(1);
  if (!named) return;
  await tx
    .update(stories)
    .set({ title: named.title, isNamed: true })
    .where(and(eq(stories.id, target), eq(stories.isNamed, false)));
}

/** Returns the id of the new story. */
export function split(db: Queries, id: number, articleIds: number[]): Promise<number> {
  return correct(db, async (tx, ledger) => {
    const source = await findStory(tx, id);
    const members = new Set(await articlesOf(tx, [source]));
    const stranger = articleIds.find((articleId) => !members.has(articleId));
    if (stranger) {
      throw new Problem(409, `Article ${stranger} is not in this story.`, 'not-in-story');
    }
    if (new Set(articleIds).size === members.size) {
      throw new Problem(400, 'Leave at least one article in the story.', 'whole-story');
    }
    const target = ledger.lastStoryId + 1;
    await tx.update(storyLedger).set({ lastStoryId: target });
    await transfer(tx, articleIds, [source], target);
    return target;
  });
}

export function move(db: Queries, articleId: number, storyId: number): Promise<number> {
  return correct(db, async (tx) => {
    const source = await findStoryOf(tx, articleId);
    const target = await findStory(tx, storyId);
    await (source === target ? settle(tx, [target]) : transfer(tx, [articleId], [source], target));
    return target;
  });
}

export function rename(
  db: Queries,
  id: number,
  name: string | null,
): Promise<{ storyId: number; title: string }> {
  return correct(db, async (tx) => {
    const storyId = await findStory(tx, id);
    const isThis = eq(stories.id, storyId);
    await tx
      .update(stories)
      .set({ isNamed: name !== null, title: name ?? '' })
      .where(isThis);
    await settle(tx, [storyId]);
    const [story] = await tx.select({ title: stories.title }).from(stories).where(isThis);
    return { storyId, title: story?.title ?? '' };
  });
}
