import { hash } from 'node:crypto';
import { totalmem } from 'node:os';
import { groupBy } from '@newsvane/shared/values/collections';
import { sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { Block, blockIdOf } from './block';
import { trackBlocks } from './tables';

/** Far below the largest statement. Only articles with thousands of readings fill one. */
const PART_BYTES = 1_000_000;
const DIGEST_BYTES = 6;

interface KeptBlock {
  digest: number;
  block: Block;
}

/**
 * The blocks that this process has unpacked. One is used only after the database has given the same
 * digest for it, so neither another process nor a rollback can make it wrong.
 */
const kept = new LRUCache<number, KeptBlock>({
  maxSize: Math.floor(totalmem() / 32),
  sizeCalculation: ({ block }) => block.bytes,
});

export function blockIdsOf(articleIds: ArrayLike<number>): number[] {
  const ids = new Set<number>();
  for (let index = 0, last = -1; index < articleIds.length; index++) {
    const id = blockIdOf(articleIds[index] ?? 0);
    if (id !== last) ids.add((last = id));
  }
  return [...ids];
}

/** The blocks as they are now. Only those that this process does not have are sent. */
export async function loadBlocks(db: Queries, ids: readonly number[]): Promise<Map<number, Block>> {
  const blocks = new Map<number, Block>();
  if (ids.length === 0) return blocks;
  const known = new Map(ids.map((id) => [id, kept.get(id)]));
  const digests = [...known.values()].flatMap((entry) => entry?.digest ?? []);
  const { id, part, digest, content } = trackBlocks;
  const rows = await db
    .select({
      id,
      digest,
      content: sql<Buffer>`if(${isAmong(digest, digests)}, null, ${content})`,
    })
    .from(trackBlocks)
    .where(isAmong(id, ids))
    .orderBy(id, part);

  for (const [blockId, parts] of groupBy(rows, (row) => row.id)) {
    const current = parts[0]?.digest ?? 0;
    let entry = known.get(blockId);
    if (entry?.digest !== current) {
      const bytes = Buffer.concat(parts.map((row) => row.content));
      entry = { digest: current, block: Block.unpack(bytes) };
      kept.set(blockId, entry);
    }
    blocks.set(blockId, entry.block);
  }
  return blocks;
}

export async function saveBlocks(tx: Queries, blocks: readonly Block[]): Promise<void> {
  const rows: (typeof trackBlocks.$inferInsert)[] = [];
  for (const block of blocks.filter(({ isEmpty }) => !isEmpty)) {
    const bytes = block.pack();
    const digest = hash('sha1', bytes, 'buffer').readUIntBE(0, DIGEST_BYTES);
    kept.set(block.id, { digest, block });
    for (let part = 0; part * PART_BYTES < bytes.length; part++) {
      const content = bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
      rows.push({ id: block.id, part, digest, content });
    }
  }
  const ids = blocks.map(({ id }) => id);
  await tx.delete(trackBlocks).where(isAmong(trackBlocks.id, ids));
  await insertRows(tx, trackBlocks, rows);
}
