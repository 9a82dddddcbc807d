import * as z from 'zod';
import { endpoint } from './endpoint';
import { scopeQuery } from './fields';
import { rankedStory, timeAxis } from './stories';

export const surgingWord = z.object({
  word: z.string(),
  /** How many of the period's leading stories it is a keyword of. */
  stories: z.number(),
  /** Those stories' share of the leading stories' attention, from 0 to 1. */
  share: z.number(),
  /** The same in the period of equal length before; null when that has no data. */
  shareBefore: z.number().nullable(),
});
export type SurgingWord = z.infer<typeof surgingWord>;

export const overview = z.object({
  /** Of `volume` and of each story's sparkline. */
  axis: timeAxis,
  articles: z.number(),
  /** In the period of equal length before. */
  articlesBefore: z.number(),
  top: z.array(rankedStory),
  /** Rising at the end of the period, the fastest first. */
  rising: z.array(rankedStory),
  /** New articles of each site, in all and in each step. The largest share comes first. */
  volume: z.array(
    z.object({ site: z.string(), articles: z.number(), counts: z.array(z.number()) }),
  ),
  words: z.array(surgingWord),
});
export type Overview = z.infer<typeof overview>;

export const getOverview = endpoint({
  method: 'GET',
  path: '/api/v1/overview',
  summary: 'A period at a glance, by default the last 24 hours.',
  access: 'read',
  query: scopeQuery,
  reply: overview,
});
