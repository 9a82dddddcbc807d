import type { Query } from '@newsvane/shared/query/query';
import { isAmong } from '../db/bulk';
import type { Database, Queries } from '../db/pool';
import { latestSubjects } from '../work/queue';
import { tallyInPostings } from './index/find';
import { keysOfQuery, matchQuery, type MatchOptions } from './index/match';
import type { Matches } from './index/matches';
import { openUnindexed, type OpenSegment } from './index/open';
import { blockOf, type Catalogue } from './index/segment';
import { readBlocks, type StoredBlock } from './pages';
import { searchSegments } from './tables';
import { loadTexts } from './texts';

/** So many of the latest changes are scanned for the query itself. More wait as in an import. */
const FRESH_TAIL = 100;

/** Catalogues never change, so each process reads each one once. */
const cataloguesOf = new WeakMap<Database, Map<number, Catalogue>>();

interface StoredSegment {
  id: number;
  catalogue: Catalogue;
  struck: number[];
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
    for (const row of added) catalogues.set(row.id, JSON.parse(row.catalogue) as Catalogue);
  }

  const segments = rows.map((row) => ({
    id: row.id,
    catalogue: catalogues.get(row.id) as Catalogue,
    struck: row.struck.split(',').filter(Boolean).map(Number),
  }));
  cataloguesOf.set(db, new Map(segments.map((segment) => [segment.id, segment.catalogue])));
  return segments;
}

async function openSegments(db: Database, tx: Queries, keys: number[]): Promise<OpenSegment[]> {
  const [segments, fresh] = await Promise.all([
    loadSegments(db, tx),
    latestSubjects(tx, 'search', FRESH_TAIL),
  ]);
  const storedBlock = ({ id, catalogue }: StoredSegment, key: number): StoredBlock => ({
    ...blockOf(catalogue, key),
    segmentId: id,
  });
  const blocks = segments.flatMap((segment) => keys.map((key) => storedBlock(segment, key)));
  const [bytesOf, tail] = await Promise.all([readBlocks(tx, blocks), loadTexts(tx, fresh)]);

  const opened = segments.map((segment): OpenSegment => ({
    listing: segment.catalogue,
    struck: new Set([...segment.struck, ...fresh]),
    tally: (pattern) =>
      tallyInPostings(segment.catalogue, (key) => bytesOf(storedBlock(segment, key)), pattern),
  }));
  return [...opened, openUnindexed(tail)];
}

/** Every article that matches now, in no particular order. */
export async function findMatches(
  db: Database,
  query: Query,
  options?: MatchOptions,
): Promise<Matches> {
  // One snapshot, or a merge that commits midway would hide its articles or show them twice.
  const segments = await db.transaction((tx) => openSegments(db, tx, keysOfQuery(query)), {
    isolationLevel: 'repeatable read',
  });
  return matchQuery(query, segments, options);
}
