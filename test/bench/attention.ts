// Usage: npm run bench:attention. Times the views of attention on a large invented archive, in a
// private database of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathOf } from '@newsvane/shared/api/client';
import { getOverview } from '@newsvane/shared/api/overview';
import { listArticles } from '@newsvane/shared/api/reader';
import { getCalendar, getStory, getStoryTrend, listStories } from '@newsvane/shared/api/stories';
import { DAY } from '@newsvane/shared/values/time';
import { desc } from 'drizzle-orm';
import { createToken } from '../../server/src/accounts/tokens';
import { articles, readings } from '../../server/src/articles/tables';
import { openContext } from '../../server/src/context';
import type { Queries } from '../../server/src/db/pool';
import { packagePath } from '../../server/src/paths';
import { readSettings, type Settings } from '../../server/src/settings';
import { stories } from '../../server/src/stories/tables';
import { analyseArchive, ARCHIVE, random, writeArchive } from './attention-archive';

const REQUESTS = 40;

/** A different period each time, ending anywhere in the archive's last two weeks. */
function somePeriod(days: number): { from: string; to: string } {
  const to = ARCHIVE.start + (ARCHIVE.days - 14 * random() ** 2) * DAY;
  return { from: new Date(to - days * DAY).toISOString(), to: new Date(to).toISOString() };
}

async function viewsOf(db: Queries): Promise<Record<string, (turn: number) => string>> {
  const largest = await db
    .select({ id: stories.id })
    .from(stories)
    .orderBy(desc(stories.articleCount))
    .limit(REQUESTS);
  const story = (turn: number): { id: number } => largest[turn] ?? { id: 1 };
  return {
    'ranking, 24 hours': () => pathOf(listStories, { query: somePeriod(1) }),
    'ranking, 30 days': () => pathOf(listStories, { query: somePeriod(30) }),
    'ranking, 30 days, one site': () =>
      pathOf(listStories, { query: { ...somePeriod(30), site: 'sohu' } }),
    'ranking, 30 days, by views': () =>
      pathOf(listStories, { query: { ...somePeriod(30), sort: 'views' } }),
    'overview, 24 hours': () => pathOf(getOverview, { query: somePeriod(1) }),
    'overview, 30 days': () => pathOf(getOverview, { query: somePeriod(30) }),
    'trend of a large story': (turn) => pathOf(getStoryTrend, { params: story(turn), query: {} }),
    'page of a large story': (turn) => pathOf(getStory, { params: story(turn) }),
    'articles, 30 days': () => pathOf(listArticles, { query: somePeriod(30) }),
    calendar: () => pathOf(getCalendar, {}),
  };
}

async function build(settings: Settings): Promise<void> {
  const { db, close } = await openContext(settings);
  await writeArchive(db);
  const start = performance.now();
  await analyseArchive(db);
  const seconds = (performance.now() - start) / 1000;
  const [articleCount, readingCount] = [await db.$count(articles), await db.$count(readings)];
  const rate = Math.round(readingCount / seconds);
  console.log(`${articleCount} articles, ${readingCount} readings; analysed ${rate} readings/s`);
  await close();
}

async function timeRequests(
  url: string,
  token: string,
  pathAt: (turn: number) => string,
): Promise<object> {
  const times: number[] = [];
  for (let turn = 0; turn < REQUESTS; turn++) {
    const start = performance.now();
    const response = await fetch(url + pathAt(turn), {
      headers: { Authorization: `Bearer ${token}` },
    });
    const body = await response.text();
    if (!response.ok) throw new Error(body);
    times.push(Math.round(performance.now() - start));
  }
  const sorted = times.toSorted((a, b) => a - b);
  return {
    'first (ms)': times[0],
    fastest: sorted[0],
    median: sorted[REQUESTS / 2],
    p95: sorted[REQUESTS * 0.95 - 1],
  };
}

async function timeViews(env: NodeJS.ProcessEnv): Promise<void> {
  const { db, close } = await openContext(readSettings(env));
  const token = await createToken(db, 'viewer', 'bench');
  const server = spawn(process.execPath, [packagePath('dist/server/main.js'), 'serve'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const url = await addressOf(server.stdout);
    const table: Record<string, object> = {};
    for (const [name, pathAt] of Object.entries(await viewsOf(db))) {
      table[name] = await timeRequests(url, token, pathAt);
    }
    console.table(table);
  } finally {
    server.kill();
    await Promise.all([once(server, 'close'), close()]);
  }
}

async function addressOf(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const address = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
    if (address) return address;
  }
  throw new Error('The server did not start.');
}

const folder = await mkdtemp(join(tmpdir(), 'newsvane-bench-'));
const env = {
  ...process.env,
  NEWSVANE_DATA: folder,
  DATABASE_URL: '',
  NEWSVANE_PORT: '0',
  NEWSVANE_COLLECT: 'off',
};
await build(readSettings(env));
await timeViews(env);
await rm(folder, { recursive: true, force: true, maxRetries: 10 });
