import { getQueryTrend, search, suggest } from '@newsvane/shared/api/search';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { searchArticles } from './search';
import { suggestQueries } from './suggest';
import { trendOfQuery } from './trend';

export function searchRoutes({ db }: Context): Route[] {
  return [
    route(search, ({ query }) => searchArticles(db, query)),

    route(suggest, async ({ query }) => ({ suggestions: await suggestQueries(db, query.q) })),

    route(getQueryTrend, ({ query }) => trendOfQuery(db, query)),
  ];
}
