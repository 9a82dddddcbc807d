import { hash } from 'node:crypto';
import { totalmem } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy, inParts } from '@newsvane/shared/values/collections';
import { and, desc, eq, gt, lt, type SQL } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { insertRows, isAmong } from '../db/bulk';
import { allValuesOf } from '../db/lists';
import type { Queries } from '../db/pool';
import { Block, blockIdOf } from './block';
import type { Period } from './period';
import { trackBlocks } from './tables';

/** Far below the largest statement. Only articles with thousands of readings fill one. */
const PART_BYTES = 1_000_000;
const DIGEST_BYTES = 6;

/** Other requests get their turn before each so many blocks. */
const PAGE_SIZE = 100;

/** About a week of 10,000 articles a day. */
const FEW_BLOCKS_BYTES = 16_000_000;

interface Version {
  id: number;
  digest: number;
}

function cacheOf(bytes: number): LRUCache<number, { digest: number; block: Block }> {
  return new LRUCache({ maxSize: Math.floor(bytes), sizeCalculation: ({ block }) => block.bytes });
}

/**
 * The blocks that this process has unpacked. One is used only after the database has given the same
 * digest for it, so neither another process nor a rollback can make it wrong.
 */
let kept = cacheOf(totalmem() / 32);

/** For a process that answers no requests, and would otherwise fill up with all that it writes. */
export function keepFewBlocks(): void {
  kept = cacheOf(FEW_BLOCKS_BYTES);
}

async function fetchBlocks(db: Queries, ids: number[]): Promise<Block[]> {
  const rows = await db
    .select()
    .from(trackBlocks)
    .where(isAmong(trackBlocks.id, ids))
    .orderBy(trackBlocks.id, trackBlocks.part);
  return [...groupBy(rows, ({ id }) => id).values()].map((parts) => {
    const block = Block.unpack(Buffer.concat(parts.map(({ content }) => content)));
    kept.set(block.id, { digest: parts[0]?.digest ?? 0, block });
    return block;
  });
}

async function blocksAt(db: Queries, versions: readonly Version[]): Promise<Block[]> {
  const blocks: Block[] = [];
  const missing: number[] = [];
  for (const { id, digest } of versions) {
    const entry = kept.get(id);
    if (entry?.digest === digest) blocks.push(entry.block);
    else missing.push(id);
  }
  return missing.length > 0 ? blocks.concat(await fetchBlocks(db, missing)) : blocks;
}

async function findVersions(db: Queries, condition: SQL | undefined): Promise<Version[]> {
  const { id, part, digest } = trackBlocks;
  const [row] = await db
    .select({ pairs: allValuesOf(id, digest) })
    .from(trackBlocks)
    .where(and(condition, eq(part, 0)));
  const pairs = row?.pairs ?? [];
  return Array.from({ length: pairs.length / 2 }, (_, index) => ({
    id: pairs[2 * index] ?? 0,
    digest: pairs[2 * index + 1] ?? 0,
  }));
}

/** Of the blocks whose articles were last published or followed, latest first. */
export function latestVersions(db: Queries, most: number): Promise<Version[]> {
  const { id, part, digest, endsAt } = trackBlocks;
  return db
    .select({ id, digest })
    .from(trackBlocks)
    .where(eq(part, 0))
    .orderBy(desc(endsAt))
    .limit(most);
}

export async function* pagesOf(db: Queries, versions: readonly Version[]): AsyncGenerator<Block[]> {
  for (const [index, page] of inParts(versions, PAGE_SIZE).entries()) {
    if (index > 0) await nextTurn();
    yield blocksAt(db, page);
  }
}

/** The blocks in which an article may have been published or followed in a period, in pages. */
export async function* blocksIn(db: Queries, period: Period): AsyncGenerator<Block[]> {
  const { beginsAt, endsAt } = trackBlocks;
  yield* pagesOf(db, await findVersions(db, and(gt(endsAt, period.from), lt(beginsAt, period.to))));
}

export function blockIdsOf(articleIds: readonly number[]): number[] {
  return [...new Set(articleIds.map(blockIdOf))];
}

export async function loadBlocks(db: Queries, ids: readonly number[]): Promise<Map<number, Block>> {
  const versions = ids.length > 0 ? await findVersions(db, isAmong(trackBlocks.id, ids)) : [];
  const blocks = new Map<number, Block>();
  for await (const page of pagesOf(db, versions)) {
    for (const block of page) blocks.set(block.id, block);
  }
  return blocks;
}

export async function saveBlocks(tx: Queries, blocks: readonly Block[]): Promise<void> {
  const rows: (typeof trackBlocks.$inferInsert)[] = [];
  for (const block of blocks.filter(({ isEmpty }) => !isEmpty)) {
    const bytes = block.pack();
    const digest = hash('sha1', bytes, 'buffer').readUIntBE(0, DIGEST_BYTES);
    const { from: beginsAt, to: endsAt } = block.life();
    kept.set(block.id, { digest, block });
    for (let part = 0; part * PART_BYTES < bytes.length; part++) {
      const content = bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
      rows.push({ id: block.id, part, digest, beginsAt, endsAt, content });
    }
  }
  const ids = blocks.map(({ id }) => id);
  await tx.delete(trackBlocks).where(isAmong(trackBlocks.id, ids));
  await insertRows(tx, trackBlocks, rows);
}
