// Usage: npm run bench:watches -- ARTICLES.jsonl [ARTICLES_PER_ROUND]. Times ingestion through the
// API with no watch and with 1,000, in turns, in a private database unless DATABASE_URL names one.
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_ARTICLES_PER_REQUEST, postArticles } from '@newsvane/shared/api/articles';
import { createClient } from '@newsvane/shared/api/client';
import { createWatch } from '@newsvane/shared/api/watches';
import * as z from 'zod';
import { createToken } from '../../server/src/accounts/tokens';
import { insertRows } from '../../server/src/db/bulk';
import { openContext } from '../../server/src/context';
import { startServer } from '../../server/src/server';
import { readSettings } from '../../server/src/settings';
import { watches, watchMatches } from '../../server/src/watches/tables';
import { untilAnalysed } from '../../server/src/work/pending';

const WATCHES = 1000;
/** The first round warms up. The others are mirrored, since a fuller database is slower. */
const IS_WATCHED = [true, false, true, true, false, true, false, false, true];

const row = z.object({ title: z.string(), body: z.string().nullish() });

const [file = '', roundSize = '1000'] = process.argv.slice(2);
const lines = (await readFile(file, 'utf8')).trim().split('\n');
const articles = lines.map((line) => row.parse(JSON.parse(line)));

/** Four characters out of a headline stand for a name: each is in some article, and few in many. */
function queries(): string[] {
  const names = [
    ...new Set(articles.flatMap(({ title }) => /\p{Script=Han}{4}/u.exec(title) ?? [])),
  ];
  const nameAt = (index: number): string => names[(index * 7919) % names.length] ?? '';
  return Array.from({ length: WATCHES }, (_, index) => {
    const [name, other] = [nameAt(index), nameAt(index + WATCHES)];
    return [name, `${name} OR ${other}`, `${name} (投诉 OR 召回) -招聘`][index % 3] ?? name;
  });
}

const folder = await mkdtemp(join(tmpdir(), 'newsvane-bench-'));
const own = { NEWSVANE_DATA: folder, NEWSVANE_PORT: '0', NEWSVANE_COLLECT: 'off' };
const context = await openContext(readSettings({ ...process.env, ...own }));
const { db } = context;
const server = await startServer(context);
const api = createClient({ baseUrl: server.url, token: await createToken(db, 'admin', 'bench') });

async function ingest(round: number): Promise<{ seconds: number; cpuSeconds: number }> {
  const size = Number(roundSize);
  const fresh = articles
    .slice(round * size, (round + 1) * size)
    .map(({ title, body }, index) => ({
      title,
      body: body ?? '',
      url: `https://example.com/${round}/${index}`,
    }));
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  while (fresh.length > 0) {
    await api(postArticles, { body: { articles: fresh.splice(0, MAX_ARTICLES_PER_REQUEST) } });
  }
  await untilAnalysed(db);
  const { user, system } = process.cpuUsage(cpu);
  return { seconds: (performance.now() - start) / 1000, cpuSeconds: (user + system) / 1e6 };
}

// What is timed is the matching. Alerts go out afterwards, and depend on what there is to tell.
for (const query of queries()) {
  await api(createWatch, { body: { name: query, query, alerts: { newStory: false } } });
}
const saved = await db.select().from(watches);
const sums = { without: { seconds: 0, cpuSeconds: 0 }, with: { seconds: 0, cpuSeconds: 0 } };
for (const [round, isWatched] of IS_WATCHED.entries()) {
  await (isWatched ? insertRows(db, watches, saved, {}) : db.delete(watches));
  const { seconds, cpuSeconds } = await ingest(round);
  if (round === 0) continue;
  const sum = sums[isWatched ? 'with' : 'without'];
  sum.seconds += seconds;
  sum.cpuSeconds += cpuSeconds;
}
console.table(sums);
console.log(`Matches: ${await db.$count(watchMatches)}`);
console.log(`Slower by ${(100 * (sums.with.seconds / sums.without.seconds - 1)).toFixed(1)}%`);

await server.stop();
await context.close();
await rm(folder, { recursive: true, force: true, maxRetries: 10, retryDelay: 500 });
