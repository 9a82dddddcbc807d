import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, instant, rowId } from './fields';

export const MOST_NEIGHBOURS = 1000;

const neighbours = z.coerce.number<number>().int().min(0).max(MOST_NEIGHBOURS).default(20);

const threadStory = z.object({
  id: rowId,
  title: z.string(),
  articleCount: z.number(),
  firstAt: instant,
  lastAt: instant,
});

export const threadTimeline = z.object({
  /** As in exports. When two threads turn out to be one, the larger keeps its id. */
  id: rowId,
  storyCount: z.number(),
  articleCount: z.number(),
  firstAt: instant,
  lastAt: instant,
  /** How many stories come before and after those listed. */
  earlier: z.number(),
  later: z.number(),
  /** Those around the story, earliest first. */
  stories: z.array(threadStory),
  /** The first, the latest, this one, and the largest of each of the busiest days. */
  milestones: z.array(threadStory),
});
export type ThreadTimeline = z.infer<typeof threadTimeline>;

export const getThread = endpoint({
  method: 'GET',
  path: '/api/v1/stories/:id/thread',
  summary: 'A story among those that it continues and that continue it.',
  access: 'read',
  params: idParams,
  query: z.object({ before: neighbours, after: neighbours }),
  /** Null until the story has been analysed. */
  reply: z.object({ thread: threadTimeline.nullable() }),
});
