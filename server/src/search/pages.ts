import { inParts } from '@newsvane/shared/values/collections';
import { between } from 'drizzle-orm';
import { insertRows, isAmong } from '../db/bulk';
import type { Database, Queries } from '../db/pool';
import type { Block } from './index/segment';
import { searchPages } from './tables';

/** Two of these fill one of InnoDB's pages, and neither spills into a page of its own. */
const PAGE_BYTES = 8080;
const PAGES_PER_SEGMENT = 2 ** 20;

/** A statement waits for the disk page by page, so a long list is shared among connections. */
const MOST_READERS = 4;
const LEAST_PART = 24;

export interface StoredBlock extends Block {
  segmentId: number;
}

function pageId(segmentId: number, offset: number): number {
  return segmentId * PAGES_PER_SEGMENT + Math.floor(offset / PAGE_BYTES);
}

function pageIdsOf({ segmentId, start, end }: StoredBlock): number[] {
  const first = pageId(segmentId, start);
  return Array.from({ length: pageId(segmentId, end - 1) - first + 1 }, (_, page) => first + page);
}

export async function writePages(tx: Queries, segmentId: number, bytes: Uint8Array): Promise<void> {
  const rows = [];
  for (let start = 0; start < bytes.length; start += PAGE_BYTES) {
    const content = Buffer.from(bytes.subarray(start, start + PAGE_BYTES));
    rows.push({ id: pageId(segmentId, start), content });
  }
  await insertRows(tx, searchPages, rows);
}

export async function deletePages(tx: Queries, segmentId: number): Promise<void> {
  const [first, last] = [pageId(segmentId, 0), pageId(segmentId + 1, 0) - 1];
  await tx.delete(searchPages).where(between(searchPages.id, first, last));
}

/**
 * Fetches blocks, and returns the means to read each of them in pieces. Returns nothing if a segment
 * has been dropped meanwhile.
 */
export async function readBlocks(
  db: Database,
  blocks: readonly StoredBlock[],
): Promise<((block: StoredBlock) => Uint8Array[]) | undefined> {
  const ids = [...new Set(blocks.flatMap(pageIdsOf))];
  const parts = inParts(ids, Math.max(LEAST_PART, Math.ceil(ids.length / MOST_READERS)));
  const rows = await Promise.all(
    parts.map(async (part) => db.select().from(searchPages).where(isAmong(searchPages.id, part))),
  );
  const pages = new Map(rows.flat().map(({ id, content }) => [id, content]));
  if (pages.size < ids.length) return undefined;
  return (block) => {
    const first = block.start - (block.start % PAGE_BYTES);
    return pageIdsOf(block).flatMap((id, page) => {
      const offset = first + page * PAGE_BYTES;
      return pages.get(id)?.subarray(Math.max(block.start - offset, 0), block.end - offset) ?? [];
    });
  };
}
