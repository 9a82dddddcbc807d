import * as z from 'zod';
import { articleSummary } from './articles';
import { endpoint } from './endpoint';
import { idParams, instant, pageQuery, rowId, scopeQuery, webAddress } from './fields';
import { TOTAL_FIGURES, totals } from './figures';

export const STORY_STATES = ['new', 'rising', 'ongoing', 'peaked', 'fading', 'unknown'] as const;
export type StoryState = (typeof STORY_STATES)[number];

export const STORY_SORTS = ['index', 'articles', 'outlets', ...TOTAL_FIGURES] as const;
export type StorySort = (typeof STORY_SORTS)[number];

/** One value for each step of a time axis; null where nothing was measured. */
export const series = z.array(z.number().nullable());
export type Series = z.infer<typeof series>;

/** Step `i` begins at `start + i * stepMs`. */
export const timeAxis = z.object({ start: instant, stepMs: z.number(), steps: z.number() });
export type TimeAxis = z.infer<typeof timeAxis>;

export const storySummary = z.object({
  id: rowId,
  title: z.string(),
  keywords: z.array(z.string()),
  state: z.enum(STORY_STATES),
  firstAt: instant,
  lastAt: instant,
  articleCount: z.number(),
  /** The outlets that carried it, earliest first. */
  sites: z.array(z.string()),
  /** The sum of each article's latest value. */
  totals,
  /** For each figure, how many articles its total covers. */
  coverage: totals,
});
export type StorySummary = z.infer<typeof storySummary>;

/** How an attention index came about: it is the sum of these points. */
const indexParts = z.partialRecord(z.enum([...TOTAL_FIGURES, 'lists', 'outlets']), z.number());

/** What was gained within a period. */
export const periodScore = z.object({ index: z.number(), indexParts, growth: totals });
export type PeriodScore = z.infer<typeof periodScore>;

export const rankedStory = storySummary.extend({
  ...periodScore.shape,
  /** The index, step by step along the reply's axis. */
  sparkline: series,
});
export type RankedStory = z.infer<typeof rankedStory>;

export const listStories = endpoint({
  method: 'GET',
  path: '/api/v1/stories',
  summary: 'Stories ranked by their growth within a period, by default the last 24 hours.',
  access: 'glance',
  query: scopeQuery.extend({ ...pageQuery(50, 1000), sort: z.enum(STORY_SORTS).default('index') }),
  reply: z.object({
    axis: timeAxis,
    total: z.number(),
    stories: z.array(rankedStory),
    /** How much growth of each site's figure makes one point of the index. */
    norms: z.array(
      z.object({ site: z.string(), figure: z.enum(TOTAL_FIGURES), perPoint: z.number() }),
    ),
  }),
});

export const storyArticle = articleSummary.extend({
  /** Its latest values. */
  totals,
  bestRank: z.number().nullable(),
});
export type StoryArticle = z.infer<typeof storyArticle>;

export const storyDetail = storySummary.extend({
  extract: z.string(),
  /** Earliest first. */
  articles: z.array(storyArticle),
});
export type StoryDetail = z.infer<typeof storyDetail>;

export const getStory = endpoint({
  method: 'GET',
  path: '/api/v1/stories/:id',
  summary: 'A story and its articles. The id of a merged story leads to the one that it joined.',
  access: 'glance',
  params: idParams,
  reply: storyDetail,
});

export const findStoryOfPage = endpoint({
  // A POST keeps what a user is reading out of proxies' access logs.
  method: 'POST',
  path: '/api/v1/stories/of-page',
  summary: 'The story of the article at an address.',
  access: 'glance',
  body: z.object({ url: webAddress }),
  reply: z.object({ articleId: rowId.nullable(), story: storyDetail.nullable() }),
});

export const storyTrend = z.object({
  axis: timeAxis,
  /** Over the whole period. */
  score: periodScore,
  index: series,
  /** New articles in each step. */
  articles: z.array(z.object({ site: z.string(), counts: z.array(z.number()) })),
  figures: z.array(
    z.object({
      figure: z.enum(TOTAL_FIGURES),
      site: z.string(),
      /** The total that stood when the period began, if there was one. */
      totalBefore: z.number().optional(),
      total: series,
      growth: series,
    }),
  ),
  /** The story's best place on each list. */
  lists: z.array(z.object({ list: z.string(), rank: series, heat: series })),
});
export type StoryTrend = z.infer<typeof storyTrend>;

export const getStoryTrend = endpoint({
  method: 'GET',
  path: '/api/v1/stories/:id/trend',
  summary: "A story's curves over a period, by default its whole life.",
  access: 'glance',
  params: idParams,
  query: scopeQuery,
  reply: storyTrend,
});

export const getCalendar = endpoint({
  method: 'GET',
  path: '/api/v1/calendar',
  summary: 'The periods and sites that have data.',
  access: 'glance',
  reply: z.object({
    /** Runs of days with articles or readings, latest first. */
    periods: z.array(z.object({ from: instant, to: instant, articles: z.number() })),
    sites: z.array(z.object({ site: z.string(), articles: z.number() })),
  }),
});
