import { sql } from 'drizzle-orm';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openTestContext, type TestContext } from '../../../test/support/server';
import { LostRace } from '../db/errors';
import type { Queries } from '../db/pool';
import { unfinishedAttempt } from './attempts';
import { countPending, markPending, untilAnalysed } from './pending';
import { runStages } from './runner';
import type { Stage } from './stage';

let context: TestContext;
beforeEach(async () => {
  context = await openTestContext();
  context.log.level = 'silent';
  await context.db.execute(sql`create table seen (id int auto_increment primary key, article int)`);
  await markPending(context.db, ['attention'], [1, 2, 3, 4, 5, 6, 7]);
});
afterEach(() => context.close());

/** Runs a stage that notes each article in a table, and returns what was committed. */
async function catchUp(processes: number, after?: (tx: Queries, ids: number[]) => Promise<void>) {
  const stage: Stage = {
    name: 'attention',
    batchSize: 4,
    open: () => ({
      process: async (tx, ids) => {
        for (const id of ids) await tx.execute(sql`insert into seen (article) values (${id})`);
        await after?.(tx, ids);
      },
    }),
  };
  const stopping = new AbortController();
  const running = Array.from({ length: processes }, () =>
    runStages(context, [stage], stopping.signal),
  );
  await untilAnalysed(context.db);
  stopping.abort();
  await Promise.all(running);
  const rows = await context.db
    .select({ article: sql<number>`article` })
    .from(sql`seen`)
    .orderBy(sql`id`);
  return rows.map((row) => row.article);
}

test('of several processes, one works at a time', async () => {
  expect(await catchUp(3)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('an article that breaks a stage is set aside, and the rest go on', async () => {
  const seen = await catchUp(1, async (_, ids) => {
    if (ids.includes(3)) throw new Error('cannot analyse this');
  });
  expect(seen).toEqual([1, 2, 4, 5, 6, 7]);
  expect(await countPending(context.db)).toEqual({ pending: 0, setAside: 1 });
});

test('when half of a split batch loses a race, the other half does not pass it', async () => {
  const failures = [new Error('this batch is split'), new LostRace('its first half loses')];
  const seen = await catchUp(1, async () => {
    const failure = failures.shift();
    if (failure) throw failure;
  });
  expect(seen).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

async function cutConnection(tx: Queries) {
  const [own] = await tx.select({ id: sql<number>`connection_id()` }).from(sql`dual`);
  await context.db.execute(sql`kill ${own!.id}`);
}

test('an article that kills the whole process is set aside after a few starts', async () => {
  const fatalBatches: number[][] = [];
  for (let start = 0; start < 4; start++) {
    const life = new AbortController();
    // All that the database sees of a death is a connection that ends, and nothing after it.
    const process = async (tx: Queries, ids: number[]) => {
      if (!ids.includes(3)) return;
      fatalBatches.push(ids);
      life.abort();
      await cutConnection(tx);
    };
    await runStages(
      context,
      [{ name: 'attention', batchSize: 4, open: () => ({ process }) }],
      life.signal,
    );
  }
  expect(fatalBatches).toEqual([[1, 2, 3, 4], [1, 2, 3, 4], [3], [3]]);
  expect(await catchUp(1)).toEqual([4, 5, 6, 7]);
  expect(await countPending(context.db)).toEqual({ pending: 0, setAside: 1 });
  expect(await unfinishedAttempt(context.db, 'attention')).toBeUndefined();
});

test('work that loses its connection, however often, is done again, once', async () => {
  let cuts = 0;
  const seen = await catchUp(2, async (tx) => {
    if (cuts++ < 5) await cutConnection(tx);
  });
  expect(seen).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(await countPending(context.db)).toEqual({ pending: 0, setAside: 0 });
});
