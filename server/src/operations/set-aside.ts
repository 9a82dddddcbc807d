import { listSetAside, retrySetAside } from '@newsvane/shared/api/operations';
import { and, desc, eq, inArray, isNotNull } from 'drizzle-orm';
import { articles } from '../articles/tables';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { ARTICLE_STAGES, pendingWork } from '../work/tables';

const MOST_SHOWN = 200;

export function setAsideRoutes({ db }: Context): Route[] {
  const { id, stage, firstId: subjectId, failure } = pendingWork;
  return [
    route(listSetAside, async () => {
      const rows = await db
        .select({ stage, subjectId, failure, title: articles.title })
        .from(pendingWork)
        .leftJoin(articles, and(eq(articles.id, subjectId), inArray(stage, ARTICLE_STAGES)))
        .where(isNotNull(failure))
        .orderBy(desc(id))
        .limit(MOST_SHOWN);
      return { work: rows.map((row) => ({ ...row, failure: row.failure ?? '' })) };
    }),

    route(retrySetAside, async () => {
      await db.update(pendingWork).set({ failure: null }).where(isNotNull(failure));
    }),
  ];
}
