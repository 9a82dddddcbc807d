import * as z from 'zod';
import { endpoint } from './endpoint';
import { idParams, rowId, text } from './fields';

const storyReply = z.object({ storyId: rowId });

export const mergeStories = endpoint({
  method: 'POST',
  path: '/api/v1/stories/:id/merge',
  summary: 'Merges other stories into this one. Their ids lead here from then on.',
  access: 'edit',
  params: idParams,
  body: z.object({ storyIds: z.array(rowId).min(1).max(100) }),
  reply: storyReply,
});

export const splitStory = endpoint({
  method: 'POST',
  path: '/api/v1/stories/:id/split',
  summary: "Takes some of a story's articles, but not all, into a new story, whose id is returned.",
  access: 'edit',
  params: idParams,
  body: z.object({ articleIds: z.array(rowId).min(1).max(10_000) }),
  reply: storyReply,
});

export const renameStory = endpoint({
  method: 'PUT',
  path: '/api/v1/stories/:id/name',
  summary: "Names a story. With null it takes its most representative article's title again.",
  access: 'edit',
  params: idParams,
  body: z.object({ name: text(200).min(1, 'is empty').nullable() }),
  reply: storyReply.extend({ title: z.string() }),
});

export const moveArticle = endpoint({
  method: 'PUT',
  path: '/api/v1/articles/:id/story',
  summary: 'Moves an article to another story.',
  access: 'edit',
  params: idParams,
  body: storyReply,
  reply: storyReply,
});

export const placement = z.object({
  storyId: rowId,
  /** An analyst corrected this story while the article was in it, so analysis leaves it there. */
  settled: z.boolean(),
  /** How well it matched when it joined, from 0 to 1; null when it is alone or was moved here. */
  score: z.number().nullable(),
  /** The score from which an article joins a story. */
  threshold: z.number(),
  /** The words that it shares with the rest, weightiest first. `share` is of their total weight. */
  sharedWords: z.array(z.object({ word: z.string(), share: z.number() })),
  /** The article of the story that it is most like. */
  closest: z.object({ articleId: rowId, title: z.string() }).nullable(),
});
export type Placement = z.infer<typeof placement>;

export const explainPlacement = endpoint({
  method: 'GET',
  path: '/api/v1/articles/:id/story',
  summary: 'Why an article is in its story: the words that they share, and the score.',
  access: 'read',
  params: idParams,
  reply: placement,
});
