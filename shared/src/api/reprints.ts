import * as z from 'zod';
import { articleSummary } from './articles';
import { endpoint } from './endpoint';
import { idParams } from './fields';

export const reprintFamily = z.object({
  /** The earliest collected article with this text. */
  original: articleSummary,
  /** Earliest first. `overlap` is the share of each one's text that comes from the original. */
  reprints: z.array(articleSummary.extend({ overlap: z.number() })),
});
export type ReprintFamily = z.infer<typeof reprintFamily>;

export const getStoryReprints = endpoint({
  method: 'GET',
  path: '/api/v1/stories/:id/reprints',
  summary: "Which of a story's articles are reprints of which, the most reprinted first.",
  access: 'read',
  params: idParams,
  reply: z.object({ families: z.array(reprintFamily) }),
});

export const getArticleReprints = endpoint({
  method: 'GET',
  path: '/api/v1/articles/:id/reprints',
  summary: 'The original and the reprints that an article is among, or null.',
  access: 'read',
  params: idParams,
  reply: z.object({ family: reprintFamily.nullable() }),
});
