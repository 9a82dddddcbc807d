import { enableSites, listSources, runSource, updateSource } from '@newsvane/shared/api/sources';
import type { Context } from '../../context';
import { route, type Route } from '../../http/route';
import { changeSource, describeSources, enableRecommended, runNow } from './sources';

export function sourceRoutes({ db }: Context): Route[] {
  return [
    route(listSources, async () => ({ sources: await describeSources(db) })),
    route(enableSites, ({ body }) => enableRecommended(db, body.sites)),
    route(updateSource, ({ params, body }) => changeSource(db, params.id, body)),
    route(runSource, ({ params }) => runNow(db, params.id)),
  ];
}
