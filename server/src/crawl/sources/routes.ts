import {
  addSource,
  deleteSource,
  editSource,
  exportOpml,
  followSource,
  importOpml,
  previewSource,
} from '@newsvane/shared/api/own-sources';
import { checkSources } from '@newsvane/shared/api/source-check';
import {
  enableSites,
  listSources,
  runSource,
  updateSource,
  type Source,
} from '@newsvane/shared/api/sources';
import type { Response } from 'express';
import type { Context } from '../../context';
import { transact } from '../../db/pool';
import { route, type Route } from '../../http/route';
import {
  addOwnSource,
  deleteOwnSource,
  editOwnSource,
  followOwnSource,
  validSelectors,
} from './own';
import { changeSource, describeSources, enableRecommended, runNow } from './sources';

function untilClosed(response: Response): AbortSignal {
  const closed = new AbortController();
  response.once('close', () => closed.abort());
  return closed.signal;
}

/** A private feed keeps its token in its path or its query. */
function withoutPath({ own, ...source }: Source): Source {
  return { ...source, own: own && { ...own, url: new URL(own.url).origin } };
}

export function sourceRoutes(context: Context): Route[] {
  const { db, settings } = context;
  return [
    route(listSources, async ({ caller }) => {
      const sources = await describeSources(db);
      return { sources: caller.role === 'viewer' ? sources.map(withoutPath) : sources };
    }),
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
    route(previewSource, async ({ body, response }) => {
      const signal = untilClosed(response);
      const selectors = validSelectors(body.selectors) ?? undefined;
      const { fetchNow } = await import('./fetch-now');
      const { previewOf } = await import('@newsvane/shared/collect/own/preview');
      return fetchNow(settings, signal, (fetch) => previewOf({ ...body, selectors }, fetch));
    }),
    route(checkSources, async ({ body, response }) => {
      const signal = untilClosed(response);
      const check = await import('./check');
      return check.checkSources(context, { sites: body.sites, signal });
    }),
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
