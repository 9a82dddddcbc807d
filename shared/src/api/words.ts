import * as z from 'zod';
import { endpoint } from './endpoint';
import { text } from './fields';

const MOST_WORDS = 5000;

const wordList = z
  .array(
    text(50)
      .regex(/[\p{L}\p{N}]/u, 'has no letter or digit')
      .regex(/^\P{Cc}*$/u, 'must be on one line'),
  )
  .max(MOST_WORDS);

export const vocabulary = z.object({
  /** Brands and names, which are kept whole. */
  words: wordList,
  /** Words to ignore when matching, beside the built-in ones. */
  stopWords: wordList,
});
export type Vocabulary = z.infer<typeof vocabulary>;

export const getWords = endpoint({
  method: 'GET',
  path: '/api/v1/words',
  summary: "The users' own words and stop words.",
  access: 'read',
  reply: vocabulary,
});

export const setWords = endpoint({
  method: 'PUT',
  path: '/api/v1/words',
  summary: 'Replaces both lists. They apply to new articles, and to stored ones on re-analysis.',
  access: 'edit',
  body: vocabulary,
  reply: vocabulary,
});

export const reanalyse = endpoint({
  method: 'POST',
  path: '/api/v1/reanalysis',
  summary: 'Queues every article to be grouped afresh. `pending` in the status counts down.',
  access: 'administer',
  reply: z.object({ articles: z.number() }),
});
