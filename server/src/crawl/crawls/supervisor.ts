import { SECOND } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import type { Context } from '../../context';
import { rootCause } from '../../db/errors';
import { takeLock } from '../../db/lock';
import type { Database } from '../../db/pool';
import { repeat } from '../../repeat';
import type { Web } from '../web/web';
import { findCrawl, startScheduled } from './crawls';
import { CrawlRunner } from './runner';
import { crawls } from './tables';

/** Each holds a database connection and threads of its own. The others wait their turn. */
const CRAWLS_AT_ONCE = 4;

/** Drives a crawl until it stops, unless another process does. `prepare` runs under the lock. */
export async function driveCrawl(
  { db, web, signal }: { db: Database; web: Web; signal: AbortSignal },
  id: number,
  prepare?: () => Promise<void>,
): Promise<void> {
  const lock = await takeLock(db, `crawl:${id}`, 0);
  if (!lock) return;
  try {
    await prepare?.();
    await new CrawlRunner(db, web, await findCrawl(db, id), signal).run();
  } finally {
    lock.release();
  }
}

/** Starts scheduled crawls, and takes up each running one that no process is driving. */
export async function superviseCrawls(
  { db, log }: Context,
  web: Web,
  signal: AbortSignal,
): Promise<void> {
  const driven = new Map<number, Promise<unknown>>();
  const work = async (): Promise<void> => {
    await startScheduled(db, new Date());
    const running = await db
      .select({ id: crawls.id })
      .from(crawls)
      .where(eq(crawls.state, 'running'));
    for (const { id } of running) {
      if (driven.has(id) || driven.size >= CRAWLS_AT_ONCE) continue;
      const driving = driveCrawl({ db, web, signal }, id)
        .catch((error: unknown) => log.warn({ err: rootCause(error), id }, 'A crawl will go on'))
        .finally(() => driven.delete(id));
      driven.set(id, driving);
    }
  };
  await repeat({ name: 'Crawling', everyMs: SECOND, work }, log, signal);
  await Promise.all(driven.values());
}
