import { Problem } from '@newsvane/shared/api/problem';
import type { WatchOptions, WatchSearch } from '@newsvane/shared/api/watches';
import type { Query } from '@newsvane/shared/query/query';
import { findSite } from '@newsvane/shared/sites/registry';
import { entryOf } from '@newsvane/shared/values/collections';
import { eq } from 'drizzle-orm';
import { addSearch, describeSearches, dropSearch, scheduleSearch } from '../crawl/sources/searches';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { searchWordsOf } from './search-words';
import { watches, watchSources } from './tables';

export interface PlannedSearch {
  site: string;
  words: string;
}

export function planSearches(
  query: Query | undefined,
  { searchSites, paused }: WatchOptions,
): PlannedSearch[] {
  const unknown = searchSites.find((site) => !findSite(site)?.search);
  if (unknown !== undefined) {
    throw new Problem(400, `There is no search for the site ${JSON.stringify(unknown)}.`);
  }
  const phrases = query ? searchWordsOf(query) : [];
  if (searchSites.length > 0 && phrases.length === 0) {
    throw new Problem(400, 'This watch has no words to send to the sites.', 'no-search-words');
  }
  return paused ? [] : searchSites.flatMap((site) => phrases.map((words) => ({ site, words })));
}

/** A search runs as often as its keenest watch wants, and goes with the last of them. */
async function reschedule(tx: Queries, sourceId: number): Promise<void> {
  const users = await tx
    .select({ options: watches.options })
    .from(watchSources)
    .innerJoin(watches, eq(watches.id, watchSources.watchId))
    .where(eq(watchSources.sourceId, sourceId));
  const minutes = users.map(({ options }) => options.searchMinutes);
  await (minutes.length > 0
    ? scheduleSearch(tx, sourceId, Math.min(...minutes))
    : dropSearch(tx, sourceId));
}

/** Makes these the watch's searches. A new one is due at once. */
export async function linkSearches(
  tx: Queries,
  watchId: number,
  planned: PlannedSearch[],
): Promise<void> {
  const isItsOwn = eq(watchSources.watchId, watchId);
  const before = await tx.select().from(watchSources).where(isItsOwn);
  const after = [];
  for (const { site, words } of planned) {
    after.push({ watchId, sourceId: await addSearch(tx, site, words) });
  }
  await tx.delete(watchSources).where(isItsOwn);
  await insertRows(tx, watchSources, after, {});
  for (const id of new Set([...before, ...after].map(({ sourceId }) => sourceId))) {
    await reschedule(tx, id);
  }
}

export async function searchesOfWatches(
  db: Queries,
  watchIds: readonly number[],
): Promise<Map<number, WatchSearch[]>> {
  const links = await db.select().from(watchSources).where(isAmong(watchSources.watchId, watchIds));
  const searches = await describeSearches(
    db,
    links.map(({ sourceId }) => sourceId),
  );
  const byWatch = new Map<number, WatchSearch[]>();
  for (const { watchId, sourceId } of links) {
    const search = searches.get(sourceId);
    if (search) entryOf(byWatch, watchId, () => []).push(search);
  }
  return byWatch;
}
