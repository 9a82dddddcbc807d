import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { storyArticles } from '../../stories/tables';
import type { Match, Matches } from '../index/matches';

export interface FoldedMatch extends Match {
  matchesInStory?: number;
}

async function membersWhere(
  db: Queries,
  column: 'articleId' | 'storyId',
  ids: number[],
): Promise<{ articleId: number; storyId: number }[]> {
  const { articleId, storyId } = storyArticles;
  return db
    .select({ articleId, storyId })
    .from(storyArticles)
    .where(isAmong(storyArticles[column], ids));
}

/** The best match of each of the first `count` stories. `first` gives the matches in order. */
export async function foldByStory(
  db: Queries,
  matches: Matches,
  count: number,
  first: (count: number) => Promise<Match[]>,
): Promise<FoldedMatch[]> {
  // An article that has no story yet stands alone, under its id made negative.
  const leaders = new Map<number, Match>();
  for (let read = 0; leaders.size < count && read < matches.length;) {
    const next = (await first(2 * (read + count))).slice(read);
    const ids = next.map(({ id }) => id);
    const members = await membersWhere(db, 'articleId', ids);
    const storyOf = new Map(members.map(({ articleId, storyId }) => [articleId, storyId]));
    for (const match of next) {
      const story = storyOf.get(match.id) ?? -match.id;
      if (leaders.size < count && !leaders.has(story)) leaders.set(story, match);
    }
    read += next.length;
  }

  const members = await membersWhere(db, 'storyId', [...leaders.keys()]);
  const storyOf = new Map(members.map(({ articleId, storyId }) => [articleId, storyId]));
  const counts = new Map<number, number>();
  for (let index = 0; index < matches.length; index++) {
    const story = storyOf.get(matches.ids[index] ?? 0);
    if (story) counts.set(story, (counts.get(story) ?? 0) + 1);
  }
  return [...leaders].map(([story, match]) => ({
    ...match,
    matchesInStory: counts.get(story) ?? 1,
  }));
}
