import type { Database } from '../db/pool';
import { latestVersions, pagesOf } from './block-store';
import { lifeGainsOf } from './life-points';

/** Two months of 10,000 articles a day. */
const MOST_BLOCKS = 2400;

/** The digests of the last call. A block that has been pushed out since would push out another. */
const preloaded = new WeakMap<Database, Map<number, number>>();

/** Unpacks those of the latest blocks that have changed, so that no request has to. */
export async function preloadBlocks(db: Database): Promise<void> {
  const versions = await latestVersions(db, MOST_BLOCKS);
  const changed = versions.filter(({ id, digest }) => preloaded.get(db)?.get(id) !== digest);
  // Earliest first, so that the latest stay where memory is short.
  for await (const blocks of pagesOf(db, changed.reverse())) blocks.forEach(lifeGainsOf);
  preloaded.set(db, new Map(versions.map(({ id, digest }) => [id, digest])));
}
