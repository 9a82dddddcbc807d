import { runTask } from '@newsvane/shared/collect/run-task';
import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { leaseForServer, SERVER } from '../../server/src/crawl/queue/turns';
import { toCollectorTask } from '../../server/src/crawl/queue/wire';
import { checkResults } from '../../server/src/crawl/results/check';
import { handIn } from '../../server/src/crawl/results/hand-in';
import { queueRun } from '../../server/src/crawl/sources/runs';
import { enableRecommended } from '../../server/src/crawl/sources/sources';
import { sources } from '../../server/src/crawl/sources/tables';
import { transact, type Queries } from '../../server/src/db/pool';
import { portalFetcher } from '../portals/fetcher';
import { PORTAL_IDS, type World } from '../portals/world';

const SITES_WITH_STAND_INS = [...PORTAL_IDS, 'weibo', 'baidu', 'toutiao', 'zhihu'];
const MAX_HOSTS = 50;
/** Long enough for every host to be free again. */
const BETWEEN_TURNS_MS = 10 * SECOND;

/** Leases the tasks that are due at `time` and runs them against the stand-ins. False if none was. */
export async function takeTurn(db: Queries, world: World, time: Date): Promise<boolean> {
  const now = (): Date => time;
  const fetch = portalFetcher(world, { now });
  const batches = await leaseForServer(db, MAX_HOSTS, time);
  const tasks = batches.flatMap((batch) => batch.tasks).map(toCollectorTask);
  if (tasks.length === 0) return false;

  const { results } = checkResults(
    await Promise.all(tasks.map((task) => runTask(task, { fetch, now }))),
  );
  await transact(db, (tx) => handIn(tx, SERVER, results, time));
  return true;
}

/** The recent past is replayed in finer steps, since its chart is the one drawn by the hour. */
function stepAt(ageMs: number): number {
  if (ageMs > 26 * HOUR) return 3 * HOUR;
  return ageMs > 2 * HOUR ? HOUR : 30 * MINUTE;
}

/** Collects as if the recommended sources had been on since the world's first article. */
export async function replayPast(
  db: Queries,
  world: World,
  onProgress: (share: number) => void,
): Promise<void> {
  const start = Math.min(...world.articles.map((article) => article.publishedAt.getTime()));
  const end = Date.now() - 5 * MINUTE;

  await enableRecommended(db, SITES_WITH_STAND_INS);
  for (const source of await db.select().from(sources)) {
    if (source.enabled) await queueRun(db, source, new Date(start));
  }
  for (let time = start; time < end; time += stepAt(end - time)) {
    while (time < end && (await takeTurn(db, world, new Date(time)))) time += BETWEEN_TURNS_MS;
    onProgress((time - start) / (end - start));
  }
}
