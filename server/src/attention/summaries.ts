import type { StoryState, StorySummary } from '@newsvane/shared/api/stories';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { stories, type Story } from '../stories/tables';
import { totalsOf } from './score';
import { loadNorms } from './site-hour-store';
import { momentumOf } from './state';
import type { Track } from './track';
import { tracksOfStories } from './track-store';

export async function loadStories(
  db: Queries,
  ids: readonly number[],
): Promise<Map<number, Story>> {
  const rows = await db.select().from(stories).where(isAmong(stories.id, ids));
  return new Map(rows.map((story) => [story.id, story]));
}

/** `tracks` come earliest first. */
export function summaryOf(story: Story, tracks: readonly Track[], state: StoryState): StorySummary {
  return {
    id: story.id,
    title: story.title,
    keywords: story.keywords,
    state,
    firstAt: story.firstAt.toISOString(),
    lastAt: story.lastAt.toISOString(),
    articleCount: story.articleCount,
    sites: [...new Set(tracks.map(({ site }) => site))].filter(Boolean),
    ...totalsOf(tracks),
  };
}

/** Stories with their totals and their state now, in the order of `ids`. Unknown ids are left out. */
export async function summariseStories(
  db: Queries,
  ids: readonly number[],
): Promise<(StorySummary & Pick<Story, 'extract'>)[]> {
  const now = Date.now();
  const [found, members, norms] = await Promise.all([
    loadStories(db, ids),
    tracksOfStories(db, ids),
    loadNorms(db, now),
  ]);
  return ids.flatMap((id) => {
    const story = found.get(id);
    if (!story) return [];
    const tracks = members.get(id) ?? [];
    const { state } = momentumOf(tracks, now, norms);
    return [{ ...summaryOf(story, tracks, state), extract: story.extract }];
  });
}
