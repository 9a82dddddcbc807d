import { pipeline } from 'node:stream/promises';
import {
  deleteCrawl,
  downloadCrawlIndex,
  getCrawl,
  listCrawledPages,
  listCrawls,
  startCrawl,
  updateCrawl,
  type Crawl,
} from '@newsvane/shared/api/crawls';
import { Problem } from '@newsvane/shared/api/problem';
import { desc } from 'drizzle-orm';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Route } from '../../http/route';
import { createCrawl, findCrawl, removeCrawl, setSchedule, setState } from './crawls';
import { indexAsCsv, listPages } from './pages';
import { describeCrawl } from './report';
import { crawls } from './tables';

export function crawlRoutes({ db }: Context): Route[] {
  const describe = async (id: number): Promise<Crawl> => describeCrawl(db, await findCrawl(db, id));

  return [
    route(listCrawls, async ({ query: { limit, offset } }) => {
      const rows = await db
        .select()
        .from(crawls)
        .orderBy(desc(crawls.id))
        .limit(limit)
        .offset(offset);
      const described: Crawl[] = [];
      for (const row of rows) described.push(await describeCrawl(db, row));
      return { total: await db.$count(crawls), crawls: described };
    }),

    route(startCrawl, async ({ body: { schedule, ...settings } }) =>
      describe(
        await transact(db, (tx) => createCrawl(tx, settings, { state: 'running', schedule })),
      ),
    ),

    route(getCrawl, ({ params }) => describe(params.id)),

    route(updateCrawl, async ({ params: { id }, body: { state, schedule } }) => {
      const before = await findCrawl(db, id);
      if (state && state !== before.state && before.finishedAt) {
        throw new Problem(409, 'The crawl has ended.', 'crawl-ended');
      }
      if (schedule !== undefined) await setSchedule(db, id, schedule);
      if (state) await setState(db, id, state);
      return describe(id);
    }),

    route(deleteCrawl, ({ params }) => removeCrawl(db, params.id)),

    route(listCrawledPages, async ({ params, query }) =>
      listPages(db, (await findCrawl(db, params.id)).id, query),
    ),

    route(downloadCrawlIndex, async ({ params, response }) => {
      const { id } = await findCrawl(db, params.id);
      await pipeline(indexAsCsv(db, id), response.attachment(`newsvane-crawl-${id}.csv`));
    }),
  ];
}
