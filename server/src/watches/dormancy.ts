import { and, eq } from 'drizzle-orm';
import { currentOwners } from '../channels/owner';
import { transact, type Queries } from '../db/pool';
import { readQuery } from '../search/interpret';
import { linkSearches, planSearches } from './searches';
import { watches, watchSources, type StoredWatch } from './tables';

async function setSearching(tx: Queries, seen: StoredWatch, isWanted: boolean): Promise<void> {
  // An edit meanwhile has linked its own searches, and the next round looks again.
  const isUnchanged = and(eq(watches.id, seen.id), eq(watches.revision, seen.revision));
  const [watch] = await tx.select().from(watches).where(isUnchanged).for('update');
  if (!watch?.query) return;
  const planned = isWanted ? planSearches(await readQuery(tx, watch.query), watch.options) : [];
  await linkSearches(tx, watch.id, planned);
}

/** A watch whose owner has lost access is kept, but sends no words to the sites until they return. */
export async function matchSearchesToOwners(db: Queries): Promise<void> {
  const all = await db.select().from(watches);
  const links = await db.selectDistinct({ id: watchSources.watchId }).from(watchSources);
  const searching = new Set(links.map(({ id }) => id));
  const owners = await currentOwners(db);
  for (const watch of all) {
    const { paused, searchSites } = watch.options;
    const isWanted = owners.has(watch.owner) && !paused && searchSites.length > 0;
    if (isWanted === searching.has(watch.id)) continue;
    await transact(db, (tx) => setSearching(tx, watch, isWanted));
  }
}
