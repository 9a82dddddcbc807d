import { pipeline } from 'node:stream/promises';
import {
  downloadWarc,
  extractAgain,
  listArchivedPages,
  viewArchivedPage,
} from '@newsvane/shared/api/crawls';
import { Problem } from '@newsvane/shared/api/problem';
import { charsetOf, decodeHtml } from '@newsvane/shared/extract/decode';
import { beijingDay } from '@newsvane/shared/values/time';
import { desc } from 'drizzle-orm';
import type { Context } from '../../context';
import { route, type Route } from '../../http/route';
import { fromArchived, readArchived } from './copies';
import { extractSome } from './extract-again';
import { matching } from './filter';
import { archivedPages } from './tables';
import { warcOf } from './warc';

/** `sandbox` gives the page an origin of its own, with no scripts, forms or refreshes. */
const INERT = [
  'sandbox',
  "default-src 'none'",
  "style-src 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'self'",
].join('; ');

/** No policy covers `preconnect`, which would tell a site who is looking. `wbr` shows nothing. */
function withoutLinkTags(html: string): string {
  return html.replace(/<link(?=[\s/])/gi, '<wbr');
}

export function archiveRoutes({ db }: Context): Route[] {
  return [
    route(listArchivedPages, async ({ query: { limit, offset, ...filter } }) => {
      const { id, url, fetchedAt, ip, status, length, articleId } = archivedPages;
      const which = matching(db, filter);
      const rows = await db
        .select({ id, url, fetchedAt, ip, status, length, articleId })
        .from(archivedPages)
        .where(which)
        .orderBy(desc(id))
        .limit(limit)
        .offset(offset);
      return {
        total: await db.$count(archivedPages, which),
        pages: rows.map((row) => ({ ...row, fetchedAt: row.fetchedAt.toISOString() })),
      };
    }),

    route(viewArchivedPage, async ({ params, response }) => {
      const page = await readArchived(db, params.id);
      if (!page) throw new Problem(404, `There is no archived page ${params.id}.`);
      const type = page.headers['content-type'] ?? 'text/html';
      const { text } = decodeHtml((await fromArchived(page)).bytes, charsetOf(type));
      response.set('Content-Security-Policy', INERT);
      if (/html/i.test(type)) response.type('html').send(withoutLinkTags(text));
      else response.type('text').send(text);
    }),

    route(downloadWarc, async ({ query, response }) => {
      response.attachment(`newsvane-pages-${beijingDay(new Date())}.warc.gz`);
      await pipeline(warcOf(db, matching(db, query)), response);
    }),

    route(extractAgain, ({ body: { after, ...filter } }) =>
      extractSome(db, matching(db, filter), after),
    ),
  ];
}
