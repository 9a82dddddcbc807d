import type { Query } from '@newsvane/shared/query/query';
import { entryOf } from '@newsvane/shared/values/collections';
import { isAmong } from '../db/bulk';
import type { Database, Queries } from '../db/pool';
import { latestSubjects } from '../work/queue';
import { tallyInPostings } from './index/find';
import { keysOfQuery, matchQuery, type MatchOptions } from './index/match';
import type { Matches } from './index/matches';
import { openUnindexed, type OpenSegment } from './index/open';
import { blockOf, type Catalogue, type IndexedArticle } from './index/segment';
import { readBlocks, type StoredBlock } from './pages';
import { searchSegments } from './tables';
import { loadTexts } from './texts';

/** So many of the latest changes are scanned for the query itself. More wait as in an import. */
const FRESH_TAIL = 100;

const MOST_ATTEMPTS = 20;

/** Catalogues never change, so each process reads each one once. */
const cataloguesOf = new WeakMap<Database, Map<number, Catalogue>>();

interface StoredSegment {
  id: number;
  catalogue: Catalogue;
  struck: number[];
}

/** Equal names share one string. Two for each article would be most of what garbage collection visits. */
function parseCatalogue(json: string): Catalogue {
  const catalogue = JSON.parse(json) as Catalogue;
  const names = new Map<string, string>();
  const shared = (name: string): string => entryOf(names, name, () => name);
  return {
    ...catalogue,
    sites: catalogue.sites.map(shared),
    sources: catalogue.sources.map(shared),
  };
}

async function loadSegments(db: Database, tx: Queries): Promise<StoredSegment[]> {
  const { id, struck, catalogue } = searchSegments;
  const rows = await tx.select({ id, struck }).from(searchSegments);
  const catalogues = new Map(cataloguesOf.get(db));
  const unknown = rows.map((row) => row.id).filter((each) => !catalogues.has(each));
  if (unknown.length > 0) {
    const added = await tx
      .select({ id, catalogue })
      .from(searchSegments)
      .where(isAmong(id, unknown));
    for (const row of added) catalogues.set(row.id, parseCatalogue(row.catalogue));
  }

  const segments = rows.map((row) => ({
    id: row.id,
    catalogue: catalogues.get(row.id) as Catalogue,
    struck: row.struck.split(',').filter(Boolean).map(Number),
  }));
  cataloguesOf.set(db, new Map(segments.map((segment) => [segment.id, segment.catalogue])));
  return segments;
}

interface Snapshot {
  segments: StoredSegment[];
  /** The articles that have changed since they were indexed, and those of them that still exist. */
  fresh: number[];
  tail: IndexedArticle[];
}

/** All as of one moment, or a merge that commits midway would hide its articles or show them twice. */
function takeSnapshot(db: Database): Promise<Snapshot> {
  return db.transaction(
    async (tx) => {
      const [segments, fresh] = await Promise.all([
        loadSegments(db, tx),
        latestSubjects(tx, 'search', FRESH_TAIL),
      ]);
      return { segments, fresh, tail: await loadTexts(tx, fresh) };
    },
    { isolationLevel: 'repeatable read' },
  );
}

function storedBlock({ id, catalogue }: StoredSegment, key: number): StoredBlock {
  return { ...blockOf(catalogue, key), segmentId: id };
}

/** Pages never change, so they need no snapshot. But a merge may drop them, and then it starts over. */
async function openSegments(db: Database, keys: number[]): Promise<OpenSegment[]> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const { segments, fresh, tail } = await takeSnapshot(db);
    const blocks = segments.flatMap((segment) => keys.map((key) => storedBlock(segment, key)));
    const piecesOf = await readBlocks(db, blocks);
    if (!piecesOf) continue;

    const opened = segments.map((segment): OpenSegment => ({
      listing: segment.catalogue,
      struck: new Set([...segment.struck, ...fresh]),
      tally: (pattern) =>
        tallyInPostings(segment.catalogue, (key) => piecesOf(storedBlock(segment, key)), pattern),
    }));
    return [...opened, openUnindexed(tail)];
  }
  throw new Error('Pages of the search index are missing. Run `newsvane reanalyse` to rebuild it.');
}

/** Every article that matches now, in no particular order. */
export async function findMatches(
  db: Database,
  query: Query,
  options?: MatchOptions,
): Promise<Matches> {
  return matchQuery(query, await openSegments(db, keysOfQuery(query)), options);
}
