import type { CrawlSettings, CrawlState } from '@newsvane/shared/api/crawls';
import { Problem } from '@newsvane/shared/api/problem';
import type { Schedule } from '@newsvane/shared/api/sources';
import { and, eq, isNotNull, isNull, lte, sql } from 'drizzle-orm';
import { transact, type Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { enqueue, isWaiting } from '../queue/enqueue';
import { deleteTasks } from '../queue/prune';
import { lanes, tasks } from '../queue/tables';
import { nextRun } from '../sources/schedule';
import { startTasks } from './frontier';
import { crawls, type StoredCrawl } from './tables';
import { isOfCrawl } from './turns';

export async function findCrawl(db: Queries, id: number): Promise<StoredCrawl> {
  const [crawl] = await db.select().from(crawls).where(eq(crawls.id, id));
  if (!crawl) throw new Problem(404, `There is no crawl ${id}.`);
  return crawl;
}

export async function stateOf(db: Queries, id: number): Promise<CrawlState | undefined> {
  const [crawl] = await db.select({ state: crawls.state }).from(crawls).where(eq(crawls.id, id));
  return crawl?.state;
}

async function plan(
  db: Queries,
  schedule: Schedule | null,
): Promise<Pick<StoredCrawl, 'schedule' | 'nextRunAt'>> {
  return { schedule, nextRunAt: schedule && nextRun(schedule, new Date(), await getTimeZone(db)) };
}

/** Call it inside `transact`. */
export async function createCrawl(
  tx: Queries,
  settings: CrawlSettings,
  { state, schedule = null }: { state: 'running' | 'paused'; schedule?: Schedule | null },
): Promise<number> {
  const row = { settings, state, startedAt: new Date(), ...(await plan(tx, schedule)) };
  const [{ insertId }] = await tx.insert(crawls).values(row);
  await enqueue(tx, startTasks(insertId, settings));
  return insertId;
}

/** Drops what is still waiting. A crawl that was cancelled stays so. Safe to repeat. */
export function endCrawl(db: Queries, id: number, state: 'done' | 'cancelled'): Promise<void> {
  return transact(db, async (tx) => {
    const [crawl] = await tx.select().from(crawls).where(eq(crawls.id, id)).for('update');
    if (!crawl) return;
    const [{ affectedRows }] = await tx
      .delete(tasks)
      .where(and(await isOfCrawl(tx, id), isWaiting));
    await tx.update(lanes).set({ dueAt: null }).where(eq(lanes.crawlId, id));
    await tx
      .update(crawls)
      .set({
        ...(!crawl.finishedAt && { state, finishedAt: new Date() }),
        unvisited: sql`${crawls.unvisited} + ${affectedRows}`,
      })
      .where(eq(crawls.id, id));
  });
}

export async function setState(
  db: Queries,
  id: number,
  state: 'running' | 'paused' | 'cancelled',
): Promise<void> {
  if (state === 'cancelled') return endCrawl(db, id, state);
  await db
    .update(crawls)
    .set({ state })
    .where(and(eq(crawls.id, id), isNull(crawls.finishedAt)));
}

export async function setSchedule(
  db: Queries,
  id: number,
  schedule: Schedule | null,
): Promise<void> {
  await db
    .update(crawls)
    .set(await plan(db, schedule))
    .where(eq(crawls.id, id));
}

export async function removeCrawl(db: Queries, id: number): Promise<void> {
  const { finishedAt } = await findCrawl(db, id);
  if (!finishedAt) throw new Problem(409, 'Cancel the crawl first.', 'crawl-not-ended');
  await deleteTasks(db, await isOfCrawl(db, id));
  await db.delete(lanes).where(eq(lanes.crawlId, id));
  await db.delete(crawls).where(eq(crawls.id, id));
}

/** Starts the next run of each schedule that is due and whose last run has ended. */
export async function startScheduled(db: Queries, now: Date): Promise<void> {
  const isDue = and(lte(crawls.nextRunAt, now), isNotNull(crawls.finishedAt));
  if ((await db.$count(crawls, isDue)) === 0) return;
  await transact(db, async (tx) => {
    const due = await tx.select().from(crawls).where(isDue).for('update');
    for (const { id, settings, schedule } of due) {
      await setSchedule(tx, id, null);
      await createCrawl(tx, settings, { state: 'running', schedule });
    }
  });
}
