import { promisify } from 'node:util';
import { brotliCompressSync, brotliDecompress, constants } from 'node:zlib';
import type { SiteRequest } from '@newsvane/shared/collect/fetcher';
import { eq, lt, max } from 'drizzle-orm';
import { insertRows, isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import type { WebResponse } from '../web/client';
import { archivedPages, type NewPage, type StoredPage } from './tables';

const decompress = promisify(brotliDecompress);
// A page takes a tenth of a millisecond like this. Setting up a stream for it costs twenty times that.
const QUICK = {
  params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 18 },
};

/** These describe a transfer that has been undone, or a session that is not ours to keep. */
const DROPPED_HEADERS = /^(?:content-encoding|content-length|transfer-encoding|set-cookie)$/;
const ROWS_AT_A_TIME = 1000;

export function toArchived(response: WebResponse): NewPage {
  const { url, fetchedAt, ip, status, bytes } = response;
  const headers = [...response.headers].filter(([name]) => !DROPPED_HEADERS.test(name));
  return {
    url,
    urlDigest: digestOf(url),
    fetchedAt,
    ip: ip ?? null,
    status,
    headers: Object.fromEntries(headers),
    length: bytes.length,
    body: brotliCompressSync(bytes, QUICK),
    articleId: null,
    wanted: null,
  };
}

export async function fromArchived(page: StoredPage): Promise<WebResponse> {
  const { url, fetchedAt, status } = page;
  const bytes = await decompress(page.body);
  return { url, fetchedAt, status, bytes, headers: new Headers(page.headers) };
}

export async function readArchived(db: Queries, id: number): Promise<StoredPage | undefined> {
  const [page] = await db.select().from(archivedPages).where(eq(archivedPages.id, id));
  return page;
}

export function archive(tx: Queries, pages: NewPage[]): Promise<void> {
  return insertRows(tx, archivedPages, pages);
}

/** The id of the latest copy of each address that has one. */
export async function findLatest(db: Queries, urls: string[]): Promise<Map<string, number>> {
  const urlOf = new Map(urls.map((url) => [digestOf(url).toString('hex'), url]));
  const digests = [...urlOf.keys()].map((hex) => Buffer.from(hex, 'hex'));
  const rows = await db
    .select({ digest: archivedPages.urlDigest, id: max(archivedPages.id) })
    .from(archivedPages)
    .where(isAmong(archivedPages.urlDigest, digests))
    .groupBy(archivedPages.urlDigest);
  return new Map(rows.map(({ digest, id }) => [urlOf.get(digest.toString('hex')) ?? '', id ?? 0]));
}

export interface Fetched {
  response: WebResponse;
  /** False when the site said that our copy is still good, and the response is that copy. */
  isNew: boolean;
}

/** Asks for a page only if it has changed since `copy` was made. */
export async function fetchIfChanged(
  request: SiteRequest,
  copy: StoredPage | undefined,
  fetch: (request: SiteRequest) => Promise<WebResponse>,
): Promise<Fetched> {
  const isUsable = copy?.status === 200 && request.method !== 'POST';
  const { etag, 'last-modified': modified } = isUsable ? copy.headers : {};
  const headers = {
    ...request.headers,
    ...(etag && { 'if-none-match': etag }),
    ...(modified && { 'if-modified-since': modified }),
  };
  const response = await fetch({ ...request, headers });
  if (response.status !== 304 || !isUsable) return { response, isNew: true };
  return { response: await fromArchived(copy), isNew: false };
}

/** The latest copies of these addresses. */
export async function readLatest(db: Queries, urls: string[]): Promise<Map<string, StoredPage>> {
  const ids = [...(await findLatest(db, urls)).values()];
  if (ids.length === 0) return new Map();
  const pages = await db.select().from(archivedPages).where(isAmong(archivedPages.id, ids));
  return new Map(pages.map((page) => [page.url, page]));
}

export async function pruneArchive(db: Queries, before: Date): Promise<void> {
  const isOld = lt(archivedPages.fetchedAt, before);
  for (;;) {
    const [{ affectedRows }] = await db.delete(archivedPages).where(isOld).limit(ROWS_AT_A_TIME);
    if (affectedRows < ROWS_AT_A_TIME) return;
  }
}
