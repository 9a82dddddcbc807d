import {
  addSource,
  deleteSource,
  editSource,
  exportOpml,
  followSource,
  importOpml,
} from '@newsvane/shared/api/own-sources';
import { enableSites, listSources, runSource, updateSource } from '@newsvane/shared/api/sources';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Route } from '../../http/route';
import { addOwnSource, deleteOwnSource, editOwnSource, followOwnSource } from './own';
import { changeSource, describeSources, enableRecommended, runNow } from './sources';

export function sourceRoutes(context: Context): Route[] {
  const { db } = context;
  return [
    route(listSources, async () => ({ sources: await describeSources(db) })),
    route(enableSites, ({ body }) => enableRecommended(db, body.sites)),
    route(updateSource, ({ params, body }) =>
      transact(db, (tx) => changeSource(tx, params.id, body)),
    ),
    route(runSource, ({ params }) => runNow(db, params.id)),

    route(addSource, ({ body }) => transact(db, (tx) => addOwnSource(tx, body))),
    route(followSource, ({ body }) => transact(db, (tx) => followOwnSource(tx, body))),
    route(editSource, ({ params, body }) =>
      transact(db, (tx) => editOwnSource(tx, params.id, body)),
    ),
    route(deleteSource, ({ params }) => transact(db, (tx) => deleteOwnSource(tx, params.id))),

    // The parsers and the HTTP client take a while to load, which a start need not wait for.
    route(importOpml, async ({ body }) => {
      const { addFromOpml } = await import('./opml');
      return addFromOpml(db, body.opml);
    }),
    route(exportOpml, async ({ response }) => {
      const { ownSourcesAsOpml } = await import('./opml');
      const opml = await ownSourcesAsOpml(db);
      response.attachment('newsvane-sources.opml').type('text/x-opml').send(opml);
    }),
  ];
}
