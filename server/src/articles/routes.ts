import { getStatus, postArticles } from '@newsvane/shared/api/articles';
import { Problem } from '@newsvane/shared/api/problem';
import { deleteArticle } from '@newsvane/shared/api/reader';
import { postReadings } from '@newsvane/shared/api/readings';
import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { transact } from '../db/pool';
import { route, type Route } from '../http/route';
import { countPending } from '../work/pending';
import { acceptArticles, acceptReadings } from './accept';
import { deleteArticles } from './remove';
import { articles } from './tables';
import { createTurns } from './turns';

/** For each row: about what it takes a busy machine. */
const TURN_MS = { article: 1, reading: 0.04 };

export function articleRoutes({ db }: Context): Route[] {
  const inTurn = createTurns();
  return [
    route(postArticles, async ({ body }) => ({
      rejected: await inTurn(body.articles.length * TURN_MS.article, () =>
        acceptArticles(db, body.articles),
      ),
    })),

    route(postReadings, async ({ body }) => ({
      rejected: await inTurn(body.readings.length * TURN_MS.reading, () =>
        acceptReadings(db, body.readings),
      ),
    })),

    route(getStatus, async () => {
      // In this order, "nothing pending" is true of every article that is counted.
      const articleCount = await db.$count(articles);
      return { articles: articleCount, ...(await countPending(db)) };
    }),

    route(deleteArticle, async ({ params }) => {
      const exists = (await db.$count(articles, eq(articles.id, params.id))) > 0;
      if (!exists) throw new Problem(404, `There is no article ${params.id}.`);
      await transact(db, (tx) => deleteArticles(tx, [params.id]));
    }),
  ];
}
