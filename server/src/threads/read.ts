import type { ThreadTimeline } from '@newsvane/shared/api/threads';
import { eq } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { stories } from '../stories/tables';
import { loadMembers } from './load';
import { milestonesOf } from './milestones';
import { cosine } from './subject';
import { threadStories } from './tables';

/** The thread of each of these stories that has been analysed. */
export async function threadIdsOf(db: Queries, storyIds: number[]): Promise<Map<number, number>> {
  const rows = await db
    .select({ storyId: threadStories.storyId, threadId: threadStories.threadId })
    .from(threadStories)
    .where(isAmong(threadStories.storyId, storyIds));
  return new Map(rows.map(({ storyId, threadId }) => [storyId, threadId]));
}

/** A story's thread, listing so many stories before and after it. */
export async function timelineOf(
  db: Queries,
  storyId: number,
  { before, after }: { before: number; after: number },
): Promise<ThreadTimeline | null> {
  const id = (await threadIdsOf(db, [storyId])).get(storyId);
  if (id === undefined) return null;
  const all = await db
    .select({
      id: stories.id,
      title: stories.title,
      articleCount: stories.articleCount,
      firstAt: stories.firstAt,
      lastAt: stories.lastAt,
    })
    .from(threadStories)
    .innerJoin(stories, eq(stories.id, threadStories.storyId))
    .where(eq(threadStories.threadId, id))
    .orderBy(stories.firstAt, stories.id);
  const [first] = all;
  const position = all.findIndex((story) => story.id === storyId);
  if (!first || position < 0) return null;

  const earlier = Math.max(0, position - before);
  const listed = all.slice(earlier, position + after + 1);
  const last = all.reduce((latest, story) => (story.lastAt > latest.lastAt ? story : latest));
  const toEntry = (story: typeof first): ThreadTimeline['stories'][number] => ({
    ...story,
    firstAt: story.firstAt.toISOString(),
    lastAt: story.lastAt.toISOString(),
  });
  return {
    id,
    storyCount: all.length,
    articleCount: all.reduce((sum, story) => sum + story.articleCount, 0),
    firstAt: first.firstAt.toISOString(),
    lastAt: last.lastAt.toISOString(),
    earlier,
    later: all.length - earlier - listed.length,
    stories: listed.map(toEntry),
    milestones: milestonesOf(all, storyId).map(toEntry),
  };
}

/** The other stories of a story's thread, the most like it first. */
export async function kinOf(db: Queries, storyId: number): Promise<number[]> {
  const [own] = await loadMembers(db, eq(threadStories.storyId, storyId));
  if (!own) return [];
  const members = await loadMembers(db, eq(threadStories.threadId, own.threadId));
  return members
    .filter((member) => member.storyId !== storyId)
    .map((member) => ({ id: member.storyId, likeness: cosine(own.subject, member.subject) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ id }) => id);
}
