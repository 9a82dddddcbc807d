import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { Block, BLOCK_SIZE } from './block';
import { loadBlocks, saveBlocks } from './block-store';
import { preloadBlocks } from './preloading';
import { curveFrom, lastTotalOf } from './runs';
import { trackBlocks } from './tables';
import { TrackSet } from './track-store';

let context: TestContext;
beforeAll(async () => void (context = await openTestContext()));
afterAll(() => context.close());

function blockWith(id: number, totals: number[]) {
  const articleId = id * BLOCK_SIZE;
  const times = totals.map((_, index) => index * 3_600_000);
  const curves = [curveFrom('views', times, totals)];
  const track = { articleId, storyId: 1, site: 'north', newsTime: 0, curves, listings: [] };
  return Block.of(id, new Map([[articleId, track]]));
}

async function viewsIn(id: number) {
  const [track] = (await loadBlocks(context.db, [id])).get(id)?.tracks() ?? [];
  return track && lastTotalOf(track.curves[0]!);
}

/** Leaves a block in this process's memory, but not in the database. */
async function saveAndRollBack(block: Block) {
  const saving = context.db.transaction(async (tx) => {
    await saveBlocks(tx, [block]);
    tx.rollback();
  });
  await expect(saving).rejects.toThrow('Rollback');
}

test('a block that was rolled back is never served', async () => {
  await saveAndRollBack(blockWith(1, [5]));
  expect(await viewsIn(1)).toBeUndefined();
  await saveBlocks(context.db, [blockWith(1, [7])]);
  await saveAndRollBack(blockWith(1, [9]));
  expect(await viewsIn(1)).toBe(7);
});

test("another process's write is seen at once", async () => {
  await saveBlocks(context.db, [blockWith(2, [7])]);
  expect(await viewsIn(2)).toBe(7);
  const content = blockWith(2, [8]).pack();
  await context.db.update(trackBlocks).set({ content, digest: 1 }).where(eq(trackBlocks.id, 2));
  expect(await viewsIn(2)).toBe(8);
});

test('a changed block is loaded before any request asks for it', async () => {
  const { db } = context;
  const store = (content: Buffer) =>
    db.update(trackBlocks).set({ content, digest: 1 }).where(eq(trackBlocks.id, 4));
  await saveBlocks(db, [blockWith(4, [7])]);
  await preloadBlocks(db);
  await store(blockWith(4, [8]).pack());
  await preloadBlocks(db);
  // Under the same digest, this would show only if the request fetched the block.
  await store(blockWith(4, [9]).pack());
  expect(await viewsIn(4)).toBe(8);
});

test('ids in any order visit each block once, and keep their places', async () => {
  await saveBlocks(context.db, [blockWith(5, [1]), blockWith(6, [1])]);
  const ids = [6 * BLOCK_SIZE + 2, 5 * BLOCK_SIZE, 7 * BLOCK_SIZE, 6 * BLOCK_SIZE];
  const visits: object[] = [];
  const tracks = await TrackSet.load(context.db, ids);
  await tracks.forEach(({ block, slots, places }) =>
    visits.push({ id: block.id, slots: [...slots], places: [...places] }),
  );
  expect(visits).toEqual([
    { id: 6, slots: [2, 0], places: [0, 3] },
    { id: 5, slots: [0], places: [1] },
  ]);
});

test('a large block is stored in parts, which go when it shrinks', async () => {
  const countParts = () => context.db.$count(trackBlocks, eq(trackBlocks.id, 3));
  const totals = Array.from({ length: 200_000 }, (_, index) => index * 1000);
  await saveBlocks(context.db, [blockWith(3, totals)]);
  expect(await countParts()).toBe(2);
  await saveAndRollBack(blockWith(3, [1]));
  expect(await viewsIn(3)).toBe(totals.at(-1));
  await saveBlocks(context.db, [blockWith(3, [1])]);
  expect(await countParts()).toBe(1);
});
