import { isDeepStrictEqual } from 'node:util';
import type { Crawl, CrawlSettings } from '@newsvane/shared/api/crawls';
import { MINUTE, SECOND } from '@newsvane/shared/values/time';
import { isNull } from 'drizzle-orm';
import type { Context } from '../../context';
import { transact, type Queries } from '../../db/pool';
import { pause } from '../../pause';
import { repeat } from '../../repeat';
import { withWeb } from '../web/web';
import { createCrawl, findCrawl, setState, stateOf } from './crawls';
import { describeCrawl } from './report';
import { driveCrawl } from './supervisor';
import { crawls } from './tables';
import { isShutOutUntil } from './turns';

/** Someone at a terminal is told of a longer pause, rather than kept waiting. */
const PATIENCE_MS = 5 * MINUTE;

/** A new crawl begins paused, so that a running server leaves it to this process's settings. */
async function findOrCreate(db: Queries, settings: CrawlSettings): Promise<number> {
  const unfinished = await db.select().from(crawls).where(isNull(crawls.finishedAt));
  const asStored: unknown = JSON.parse(JSON.stringify(settings));
  const same = unfinished.find((crawl) => isDeepStrictEqual(crawl.settings, asStored));
  return same?.id ?? transact(db, (tx) => createCrawl(tx, settings, { state: 'paused' }));
}

/**
 * Runs a crawl to its end, or goes on with an unfinished one that has the same settings. It is left
 * paused when `signal` is aborted, or when every host that it still needs has shut it out.
 */
export async function crawlInForeground(
  { db, log, settings: serverSettings }: Context,
  settings: CrawlSettings,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (crawl: Crawl) => void },
): Promise<Crawl> {
  return withWeb(serverSettings, signal, async (web) => {
    const id = await findOrCreate(db, settings);
    const describe = async (): Promise<Crawl> => describeCrawl(db, await findCrawl(db, id));
    const work = async (): Promise<void> => {
      onProgress(await describe());
      const isShutOut = await isShutOutUntil(db, id, new Date(Date.now() + PATIENCE_MS));
      if (isShutOut) await setState(db, id, 'paused');
    };
    const ended = new AbortController();
    const watching = repeat({ name: 'Progress', everyMs: SECOND, work }, log, ended.signal);

    try {
      await driveCrawl({ db, web, signal }, id, () => setState(db, id, 'running'));
      // A server may have taken the crawl up after this command was killed.
      while (!signal.aborted && (await stateOf(db, id)) === 'running') {
        await pause(SECOND / 2, signal);
        await driveCrawl({ db, web, signal }, id);
      }
    } finally {
      ended.abort();
      await watching;
    }
    await setState(db, id, 'paused');
    return describe();
  });
}
