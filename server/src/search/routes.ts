import { getQueryTrend, search, suggest } from '@newsvane/shared/api/search';
import { trendOfArticles } from '../attention/trends';
import type { Context } from '../context';
import { route, type Route } from '../http/route';
import { interpret } from './interpret';
import { inScope } from './results/facets';
import { searchArticles } from './search';
import { suggestQueries } from './suggest';

export function searchRoutes({ db }: Context): Route[] {
  return [
    route(search, ({ query }) => searchArticles(db, query)),

    route(suggest, async ({ query }) => ({ suggestions: await suggestQueries(db, query.q) })),

    route(getQueryTrend, async ({ query: { q, ...scope } }) => {
      // An article from before the period may still grow within it.
      const matches = inScope((await interpret(db, q)).matches, { ...scope, from: undefined });
      return trendOfArticles(db, matches.ids.subarray(0, matches.length), scope);
    }),
  ];
}
