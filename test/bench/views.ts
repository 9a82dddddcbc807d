// Reading the large archive. Each request differs from the others, and the server has just started.
import { getStatus } from '@newsvane/shared/api/articles';
import { pathOf } from '@newsvane/shared/api/client';
import { getOverview } from '@newsvane/shared/api/overview';
import { getArticle, listArticles } from '@newsvane/shared/api/reader';
import { makeReport } from '@newsvane/shared/api/reports';
import { getStoryReprints } from '@newsvane/shared/api/reprints';
import { getQueryTrend, search, suggest } from '@newsvane/shared/api/search';
import { getCalendar, getStory, getStoryTrend, listStories } from '@newsvane/shared/api/stories';
import { getThread } from '@newsvane/shared/api/threads';
import { DAY } from '@newsvane/shared/values/time';
import { sql } from 'drizzle-orm';
import { trackBlocks } from '../../server/src/attention/tables';
import type { Database } from '../../server/src/db/pool';
import { randomNumbers } from '../eval/stories/data';
import type { Api } from './api';
import { keptArchive } from './archive';
import { readPool } from './inputs';
import { percentile } from './measure';
import { ARTICLES_PER_DAY, FIRST_DAY, PORTALS } from './news';
import { queriesFrom } from './queries';
import { figure, type Bench, type Result } from './row';

const TARGET_MS = 50;
const STARTS = 5;

/** What one request may ask about. */
interface Subject {
  q: string;
  /** One of the largest stories. */
  params: { id: number };
  /** So many days that end somewhere in the archive's later half. */
  days: (count: number) => { from: string; to: string };
}

type Views = Record<string, (subject: Subject) => string>;

async function subjectsOf(api: Api, { data, large }: Bench, count: number): Promise<Subject[]> {
  const random = randomNumbers(4);
  const length = (large / ARTICLES_PER_DAY) * DAY;
  const at = (time: number): string => new Date(FIRST_DAY + time).toISOString();
  const query = { from: at(0), to: at(length), sort: 'articles', limit: count } as const;
  const { stories } = await api.call(listStories, { query });
  return queriesFrom(readPool(data), count, 5).map((q, turn) => ({
    q,
    params: { id: stories[turn]?.id ?? 1 },
    days(days) {
      const to = length * (1 - random() ** 2 / 2);
      return { from: at(to - days * DAY), to: at(to) };
    },
  }));
}

interface Timing {
  requests: number;
  hasTarget: boolean;
  /** Done before each request, and not timed. */
  before?: (db: Database) => Promise<unknown>;
}

async function timeViews(
  bench: Bench,
  views: Views,
  { requests, hasTarget, before }: Timing,
): Promise<Result[]> {
  const archive = await keptArchive(bench.data, bench.large);
  return archive.serveWithDatabase(async (api, db) => {
    const subjects = await subjectsOf(api, bench, requests);
    const results: Result[] = [];
    for (const [name, pathFor] of Object.entries(views)) {
      const times: number[] = [];
      for (const path of subjects.map(pathFor)) {
        await before?.(db);
        times.push(await api.time(path));
      }
      const [median, p95] = [percentile(times, 50), percentile(times, 95)];
      results.push({
        what: `${name}, ${figure(bench.large, ' articles')}`,
        ours: `median ${figure(median, '')}, p95 ${figure(p95, ' ms')}`,
        ...(hasTarget && { target: `p95 under ${TARGET_MS} ms`, holds: p95 < TARGET_MS }),
      });
    }
    return results;
  });
}

export function searchRow(bench: Bench): Promise<Result[]> {
  const views: Views = {
    Search: ({ q }) => pathOf(search, { query: { q } }),
    'Search, latest first': ({ q }) => pathOf(search, { query: { q, sort: 'time' } }),
    'Search, folded by story': ({ q }) => pathOf(search, { query: { q, fold: 'story' } }),
    'Search, by attention': ({ q }) => pathOf(search, { query: { q, sort: 'attention' } }),
  };
  return timeViews(bench, views, { requests: 100, hasTarget: true });
}

const ATTENTION_VIEWS: Views = {
  'Ranking for 24 hours': ({ days }) => pathOf(listStories, { query: days(1) }),
  'Ranking for 30 days': ({ days }) => pathOf(listStories, { query: days(30) }),
  'Overview for 24 hours': ({ days }) => pathOf(getOverview, { query: days(1) }),
  'Overview for 30 days': ({ days }) => pathOf(getOverview, { query: days(30) }),
  "A large story's trend": ({ params }) => pathOf(getStoryTrend, { params, query: {} }),
  "A query's trend for 24 hours": ({ q, days }) =>
    pathOf(getQueryTrend, { query: { q, ...days(1) } }),
  "A query's whole trend": ({ q }) => pathOf(getQueryTrend, { query: { q } }),
};

export function viewsRow(bench: Bench): Promise<Result[]> {
  return timeViews(bench, ATTENTION_VIEWS, { requests: 60, hasTarget: true });
}

/** Each is the only request that its server gets, so not even the code has run on a real one. */
export async function firstRow(bench: Bench): Promise<Result[]> {
  const archive = await keptArchive(bench.data, bench.large);
  const subjects = await archive.serve((api) => subjectsOf(api, bench, STARTS));
  const results: Result[] = [];
  const starts: number[] = [];
  for (const [name, pathFor] of Object.entries(ATTENTION_VIEWS)) {
    const times: number[] = [];
    for (const path of subjects.map(pathFor)) {
      times.push(await archive.serve((api) => api.time(path)));
      starts.push(archive.startSeconds);
    }
    results.push({
      what: `${name}, first request after a start`,
      ours: `median ${figure(percentile(times, 50), '')}, most ${figure(Math.max(...times), ' ms')}`,
    });
  }
  const ours = figure(percentile(starts, 50), ' s');
  return [...results, { what: 'That start, with the database, median', ours }];
}

/** With a new digest, a block is fetched and unpacked again, as if it had just been written. */
function outdateBlocks(db: Database): Promise<unknown> {
  return db.update(trackBlocks).set({ digest: sql`${trackBlocks.digest} + 1` });
}

/** The worst case: the server has none of the blocks that a request needs. */
export function unloadedRow(bench: Bench): Promise<Result[]> {
  const views = Object.entries(ATTENTION_VIEWS).map(
    ([name, path]) => [`${name}, no block loaded`, path] as const,
  );
  return timeViews(bench, Object.fromEntries(views), {
    requests: 10,
    hasTarget: false,
    before: outdateBlocks,
  });
}

/** What has no target of its own. */
export function pagesRow(bench: Bench): Promise<Result[]> {
  const views: Views = {
    "One site's ranking for 30 days": ({ days }) =>
      pathOf(listStories, { query: { ...days(30), site: PORTALS[0] } }),
    'Ranking by views for 30 days': ({ days }) =>
      pathOf(listStories, { query: { ...days(30), sort: 'views' } }),
    'A large story': ({ params }) => pathOf(getStory, { params }),
    'Its thread': ({ params }) => pathOf(getThread, { params, query: {} }),
    'Its reprints': ({ params }) => pathOf(getStoryReprints, { params }),
    'Its report': ({ params }) => pathOf(makeReport, { query: { storyId: params.id } }),
    "A day's report": ({ days }) => pathOf(makeReport, { query: days(1) }),
    'Articles of 30 days': ({ days }) => pathOf(listArticles, { query: days(30) }),
    'An article': ({ params }) => pathOf(getArticle, { params }),
    Suggestions: ({ q }) => pathOf(suggest, { query: { q: q.slice(0, 2) } }),
    Calendar: () => pathOf(getCalendar, {}),
    Status: () => pathOf(getStatus, {}),
  };
  return timeViews(bench, views, { requests: 20, hasTarget: false });
}
