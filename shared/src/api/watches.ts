import * as z from 'zod';
import { alertRules } from './alerts';
import { articleSummary } from './articles';
import { channel, channelSettings, messageLanguage } from './channels';
import { endpoint } from './endpoint';
import {
  idParams,
  instant,
  omissible,
  pageQuery,
  rowId,
  scopeQuery,
  text,
  timeOfDay,
} from './fields';
import { totals } from './figures';
import { mark, TONES } from './marks';
import { articleRow } from './reader';
import { getQueryTrend, queryText, searchResult } from './search';
import { storySummary } from './stories';
import { readerComment, taskFailure } from './tasks';

export const DEFAULT_RISK_WORDS = (
  '投诉 召回 立案 处罚 罚款 约谈 被查 查处 违法 违规 造假 欺诈 虚假宣传 起诉 维权 道歉 致歉 ' +
  '事故 中毒 超标 不合格 下架 泄露 裁员 欠薪 亏损 违约 破产 跑路 暴雷'
).split(' ');

/** They may run across midnight. */
export const quietHours = z
  .object({ from: timeOfDay, to: timeOfDay })
  .refine(({ from, to }) => from !== to, 'must not end when they begin');
export type QuietHours = z.infer<typeof quietHours>;

export const watchOptions = z.object({
  name: text(100).min(1, 'is missing'),
  /** A paused watch neither alerts nor searches. Its page and feed go on working. */
  paused: z.boolean().default(false),
  alerts: alertRules.prefault({}),
  riskWords: z.array(text(50).min(1, 'is empty')).max(500).default(DEFAULT_RISK_WORDS),
  quietHours: quietHours.nullable().default(null),
  digestTimes: z.array(timeOfDay).max(24).default([]),
  language: messageLanguage.default('zh'),
  /** The sites whose own searches get the query's words. */
  searchSites: z.array(text(40)).max(20).default([]),
  searchMinutes: z.int().min(10).max(1440).default(30),
});
export type WatchOptions = z.output<typeof watchOptions>;

export const watchInput = watchOptions
  .extend({
    query: omissible(queryText),
    /** To follow one story, in place of a query. */
    storyId: omissible(rowId),
    /** The id of one of your channels, or the settings of a new one. */
    channels: z
      .array(z.union([rowId, channelSettings]))
      .max(20)
      .default([]),
  })
  .refine(({ query, storyId }) => !query !== !storyId, 'Give either a query or a storyId');
export type WatchInput = z.output<typeof watchInput>;

/** One site's search for one phrase of a watch. */
export const watchSearch = z.object({
  site: z.string(),
  words: z.string(),
  lastAnsweredAt: instant.nullable(),
  /** How many hits it then listed, before they were matched here. */
  hitCount: z.number().nullable(),
  failure: taskFailure.nullable(),
  waitingForBrowser: z.boolean(),
  nextRunAt: instant.nullable(),
});
export type WatchSearch = z.infer<typeof watchSearch>;

export const watch = watchOptions.extend({
  id: rowId,
  query: z.string().nullable(),
  storyId: rowId.nullable(),
  channels: z.array(channel),
  searches: z.array(watchSearch),
  hasFeed: z.boolean(),
  /** Stories with matching articles that arrived since the watch was last read. */
  unread: z.number(),
  createdAt: instant,
});
export type Watch = z.infer<typeof watch>;

export const listWatches = endpoint({
  method: 'GET',
  path: '/api/v1/watches',
  summary: 'Your watches, with their unread counts.',
  access: 'glance',
  reply: z.object({ watches: z.array(watch) }),
});

export const createWatch = endpoint({
  method: 'POST',
  path: '/api/v1/watches',
  summary: 'Save a watch. By default it alerts once for each new story, and collects nothing.',
  access: 'edit',
  body: watchInput,
  reply: watch,
});

export const getWatch = endpoint({
  method: 'GET',
  path: '/api/v1/watches/:id',
  summary: 'One of your watches.',
  access: 'glance',
  params: idParams,
  reply: watch,
});

export const updateWatch = endpoint({
  method: 'PUT',
  path: '/api/v1/watches/:id',
  summary: "Replace a watch's settings.",
  access: 'edit',
  params: idParams,
  body: watchInput,
  reply: watch,
});

export const deleteWatch = endpoint({
  method: 'DELETE',
  path: '/api/v1/watches/:id',
  summary: 'Delete a watch with its marks and alerts.',
  access: 'edit',
  params: idParams,
});

export const markWatchRead = endpoint({
  method: 'POST',
  path: '/api/v1/watches/:id/read',
  summary: "Set a watch's unread count to zero.",
  access: 'glance',
  params: idParams,
});

/** Why an article is flagged. */
export const risk = z.object({ word: z.string(), passage: z.string() });
export type Risk = z.infer<typeof risk>;

const watchedArticle = articleRow.extend({ risks: z.array(risk), mark });

export const watchedStory = storySummary.extend({
  matchCount: z.number(),
  /** Its latest matching articles. */
  articles: z.array(watchedArticle),
  mark,
  unread: z.boolean(),
});
export type WatchedStory = z.infer<typeof watchedStory>;

export const WATCH_FILTERS = ['all', 'flagged', 'unhandled', ...TONES] as const;
export type WatchFilter = (typeof WATCH_FILTERS)[number];

export const listWatchStories = endpoint({
  method: 'GET',
  path: '/api/v1/watches/:id/stories',
  summary:
    "A watch's stories, latest match first. Those marked irrelevant are a filter of their own.",
  access: 'glance',
  params: idParams,
  query: scopeQuery.extend({ ...pageQuery(20, 100), only: z.enum(WATCH_FILTERS).default('all') }),
  reply: z.object({ total: z.number(), stories: z.array(watchedStory) }),
});

export const getWatchTrend = endpoint({
  method: 'GET',
  path: '/api/v1/watches/:id/trend',
  summary: "The summed curves of a watch's articles, less those marked irrelevant.",
  access: 'read',
  params: idParams,
  query: scopeQuery,
  reply: getQueryTrend.reply.extend({
    totals,
    articleCount: z.number(),
    /** How many of the period's matching articles have each mark. */
    tones: z.record(z.enum(TONES), z.number()),
  }),
});

export const previewWatch = endpoint({
  method: 'GET',
  path: '/api/v1/watches/preview',
  summary: 'What a query would have matched in the last seven days.',
  access: 'read',
  query: z.object({ q: queryText }),
  reply: z.object({
    articleCount: z.number(),
    /** As many alerts as the default rule would have sent. */
    storyCount: z.number(),
    days: searchResult.shape.days,
    /** The latest article of each of the latest stories. */
    articles: z.array(articleRow),
    /** What the sites' searches would be sent. */
    searchWords: z.array(z.string()),
  }),
});

export const listStoryComments = endpoint({
  method: 'GET',
  path: '/api/v1/stories/:id/comments',
  summary: "The first page of comments on each of a story's articles that a watch has matched.",
  access: 'read',
  params: idParams,
  reply: z.object({
    pages: z.array(
      z.object({ article: articleSummary, readAt: instant, comments: z.array(readerComment) }),
    ),
  }),
});

export const createWatchFeed = endpoint({
  method: 'POST',
  path: '/api/v1/watches/:id/feed',
  summary:
    "Make a secret address for a watch's feed, which ends any earlier one. It is shown once.",
  access: 'edit',
  params: idParams,
  reply: z.object({ path: z.string() }),
});

export const revokeWatchFeed = endpoint({
  method: 'DELETE',
  path: '/api/v1/watches/:id/feed',
  summary: "End the address of a watch's feed.",
  access: 'edit',
  params: idParams,
});

export const getWatchFeed = endpoint({
  method: 'GET',
  path: '/api/v1/feeds/:secret',
  summary: "A watch's latest stories as Atom. The address is the credential.",
  access: 'public',
  params: z.object({ secret: text(100) }),
});
