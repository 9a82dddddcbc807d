import { setTimeout as sleep } from 'node:timers/promises';
import { postArticles } from '@newsvane/shared/api/articles';
import { pathOf } from '@newsvane/shared/api/client';
import { postReadings } from '@newsvane/shared/api/readings';
import { search } from '@newsvane/shared/api/search';
import { listStories } from '@newsvane/shared/api/stories';
import { DAY, HOUR, SECOND } from '@newsvane/shared/values/time';
import type { Api } from './api';
import { keptArchive } from './archive';
import { poolFiles, readPool } from './inputs';
import { Installation } from './installation';
import { memoryOf, peakMemory, percentile, timed } from './measure';
import { inventNews } from './news';
import { queriesFrom } from './queries';
import { figure, under, versus, type Bench, type Result } from './row';

const COLLECTORS = 20;
const ARTICLES_A_REQUEST = 50;
const READINGS_A_REQUEST = 1000;
const READ_EVERY_MS = 250;
/** Longer than any worker thread waits for work. */
const IDLE_AFTER = 75 * SECOND;
const WARM_UP = 500;
const TIMED_ARTICLES = 4000;

/** Shares the rows among the collectors. Returns the seconds until all are acknowledged. */
export async function postAll(
  api: Api,
  rows: object[],
  kind: 'articles' | 'readings',
): Promise<number> {
  const [{ path }, size] =
    kind === 'articles' ? [postArticles, ARTICLES_A_REQUEST] : [postReadings, READINGS_A_REQUEST];
  const left = [...rows];
  async function collect(): Promise<void> {
    while (left.length > 0) {
      const reply = await api.send(path, { [kind]: left.splice(0, size) });
      if (postArticles.reply.parse(JSON.parse(reply)).rejected.length > 0) throw new Error(reply);
    }
  }
  return (await timed(() => Promise.all(Array.from({ length: COLLECTORS }, collect)))).seconds;
}

/** Returns the seconds until they are analysed. */
export async function ingest(api: Api, articles: object[]): Promise<number> {
  const posting = await postAll(api, articles, 'articles');
  return posting + (await timed(() => api.untilAnalysed())).seconds;
}

/** Milliseconds for an article, once the first few have loaded what analysis keeps in memory. */
async function costOfArticle(api: Api, data: string, first: number): Promise<number> {
  const news = [...inventNews(readPool(data), first, WARM_UP + TIMED_ARTICLES)];
  const articles = news.map(({ article }) => article);
  await ingest(api, articles.splice(0, WARM_UP));
  return (1000 * (await ingest(api, articles))) / articles.length;
}

async function readUntil(api: Api, paths: string[], work: Promise<unknown>): Promise<number[]> {
  const ended = Promise.allSettled([work]);
  const times: number[] = [];
  while (!(await Promise.race([ended, sleep(READ_EVERY_MS)]))) {
    times.push(await api.time(paths[times.length % paths.length] ?? ''));
  }
  return times;
}

export async function apiRow({ data }: Bench): Promise<Result[]> {
  const pool = readPool(data);
  const articles = pool.map(({ time, ...row }) => ({
    ...row,
    publishedAt: time ? new Date(time) : undefined,
  }));
  const reads = queriesFrom(pool, 200, 2).flatMap((q, turn) => {
    const to = pool[(turn * 7919) % pool.length]?.time ?? 0;
    const day = { from: new Date(to - DAY).toISOString(), to: new Date(to).toISOString() };
    return [pathOf(search, { query: { q } }), pathOf(listStories, { query: day })];
  });
  const imported = await Installation.scratch(async (ours) => {
    await ours.setUp();
    return ours.run(['import', ...poolFiles(data)]);
  });

  return Installation.scratch((ours) =>
    ours.serve(async (api, pids) => {
      const ingesting = ingest(api, articles);
      const [seconds, times, peak] = await Promise.all([
        ingesting,
        readUntil(api, reads, ingesting),
        peakMemory(() => pids, ingesting),
      ]);
      await sleep(IDLE_AFTER);
      const [rate, peer] = [pool.length / seconds, pool.length / imported.seconds];
      const race = { ours: rate, peer, peerName: '`import`', unit: '/s' };
      return [
        versus(`The pool through the API, ${COLLECTORS} collectors`, race, 0.75),
        under('Searches and rankings meanwhile, p95', percentile(times, 95), 100, ' ms'),
        under('Peak memory meanwhile, with mysqld', peak, 1500, ' MB'),
        under('Memory when idle again, with mysqld', await memoryOf(pids), 600, ' MB'),
      ];
    }),
  );
}

export async function growthRow({ data, small, large }: Bench): Promise<Result[]> {
  const costAt = async (size: number): Promise<number> =>
    Installation.scratch(
      (copy) => copy.serve((api) => costOfArticle(api, data, size)),
      await keptArchive(data, size),
    );
  const [before, after] = [await costAt(small), await costAt(large)];
  return [
    {
      what: `Cost of an article after ${figure(large, '')}`,
      ours: `${figure(after, ' ms')}: ${figure(after / before, '×')}`,
      peer: `after ${figure(small, '')}, ${figure(before, ' ms')}`,
      target: 'at most 1.3×',
      holds: after <= 1.3 * before,
    },
  ];
}

export async function readingsRow({ data, small }: Bench): Promise<Result[]> {
  // The archive's articles are read again, each time half an hour later.
  const readings = [...inventNews(readPool(data), 0, small)]
    .flatMap((item) => item.readings)
    .map((row) => ({ ...row, observedAt: new Date(Date.parse(row.observedAt) + HOUR / 2) }))
    .sort((a, b) => a.observedAt.getTime() - b.observedAt.getTime());
  async function timeReadings(api: Api): Promise<Result[]> {
    const posting = await postAll(api, readings, 'readings');
    const { seconds } = await timed(() => api.untilAnalysed());
    const rate = readings.length / posting;
    return [
      {
        what: 'Readings through the API, stored',
        ours: figure(rate, '/s'),
        target: '10,000/s',
        holds: rate >= 10_000,
      },
      { what: 'The same, until shown', ours: figure(readings.length / (posting + seconds), '/s') },
    ];
  }
  return Installation.scratch((copy) => copy.serve(timeReadings), await keptArchive(data, small));
}
