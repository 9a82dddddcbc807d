import * as z from 'zod';
import { MAX_QUERY_LENGTH } from '../query/query';
import { endpoint } from './endpoint';
import { pageQuery, scopeQuery, text } from './fields';
import { totals } from './figures';
import { articleRow } from './reader';
import { storyTrend } from './stories';

export const SEARCH_SORTS = ['relevance', 'time', 'attention'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const queryText = text(MAX_QUERY_LENGTH);

/** Where the query matched: from and to, in UTF-16 units. The text itself holds no markup. */
export const marks = z.array(z.tuple([z.number(), z.number()]));
export type Marks = z.infer<typeof marks>;

export const searchHit = articleRow.extend({
  snippet: z.string(),
  titleMarks: marks,
  snippetMarks: marks,
  /** When folded: how many of its story's articles match. */
  matchesInStory: z.number().optional(),
});
export type SearchHit = z.infer<typeof searchHit>;

export const searchResult = z.object({
  /** Counts articles, exactly, also when the hits are folded. */
  total: z.number(),
  hits: z.array(searchHit),
  hasMore: z.boolean(),
  /** How many more would match without the period and the sites. */
  outsideScope: z.number(),
  /** Nothing held the sentence as it was typed, so these words of it were searched instead. */
  searchedWords: z.array(z.string()).optional(),
  sites: z.array(z.object({ site: z.string(), count: z.number() })),
  /** The days that have matches, as YYYY-MM-DD in the team's time zone. */
  days: z.array(z.object({ day: z.string(), count: z.number() })),
});
export type SearchResult = z.infer<typeof searchResult>;

export const search = endpoint({
  method: 'GET',
  path: '/api/v1/search',
  summary: 'Find articles, by default in the whole archive.',
  access: 'glance',
  query: scopeQuery.extend({
    q: queryText,
    ...pageQuery(20, 1000),
    sort: z.enum(SEARCH_SORTS).default('relevance'),
    /** With `story`, each story is shown once, by its best hit. */
    fold: z.enum(['story']).optional(),
  }),
  reply: searchResult,
});

export const suggest = endpoint({
  method: 'GET',
  path: '/api/v1/search/suggestions',
  summary: 'Ways to go on with a query, taken from recent titles.',
  access: 'glance',
  query: z.object({ q: queryText }),
  reply: z.object({ suggestions: z.array(z.string()) }),
});

export const getQueryTrend = endpoint({
  method: 'GET',
  path: '/api/v1/search/trend',
  summary: "The summed curves of a query's articles, by default over their whole life.",
  access: 'read',
  query: scopeQuery.extend({ q: queryText }),
  reply: storyTrend.extend({ totals, coverage: totals }),
});
