import { Problem } from '@newsvane/shared/api/problem';
import type { Queries } from '../db/pool';
import { resolveStoryId } from '../stories/redirects';

export async function findStory(db: Queries, id: number): Promise<number> {
  const storyId = await resolveStoryId(db, id);
  if (!storyId) throw new Problem(404, `There is no story ${id}.`);
  return storyId;
}
