import type { TaskFailure, TaskResult } from '@newsvane/shared/api/tasks';
import { DAY, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { openTestContext, type TestContext } from '../../../../test/support/server';
import { transact } from '../../db/pool';
import { articleTask } from '../results/follow-ups';
import { handIn } from '../results/hand-in';
import { enqueue } from './enqueue';
import { LEASE_MS, type Batch, type Collector } from './lease';
import { pruneTasks } from './prune';
import { renewForBrowser, renewLease } from './renew';
import { hosts, lanes, siteGrants, tasks } from './tables';
import { leaseForBrowser, leaseForServer, SERVER } from './turns';

const ANNA = { id: 1, name: 'Anna' };
const BEN = { id: 2, name: 'Ben' };
const START = Date.now();
const at = (offset: number) => new Date(START + offset);

let context: TestContext;
beforeAll(async () => void (context = await openTestContext()));
afterAll(() => context.close());
beforeEach(async () => {
  for (const table of [tasks, lanes, hosts, siteGrants]) await context.db.delete(table);
});

function queue(host: string, count: number) {
  const urls = Array.from({ length: count }, (_, index) => `https://${host}/${index}`);
  const newTasks = urls.map((url) => articleTask(url, at(0)));
  return transact(context.db, (tx) => enqueue(tx, newTasks));
}

const take = (who: Collector, offset: number, sites = ['a.test']) =>
  leaseForBrowser(context.db, who, sites, at(offset));
const idsOf = (batches: Batch[]) => batches.flatMap((batch) => batch.tasks.map(({ id }) => id));
const done = (taskId: number): TaskResult => ({
  outcome: 'done',
  taskId,
  listed: [],
  readings: [],
});
const failed = (taskId: number, cause: TaskFailure['cause']): TaskResult => ({
  outcome: 'failed',
  taskId,
  failure: { cause, message: cause },
});
const give = (who: Collector, results: TaskResult[], offset: number) =>
  transact(context.db, (tx) => handIn(tx, who, results, at(offset)));
const stored = async (id: number) =>
  (await context.db.select().from(tasks).where(eq(tasks.id, id)))[0];

test('a host has one collector at a time, and rests between two', async () => {
  await queue('a.test', 12);
  const first = idsOf(await take(ANNA, 0));
  expect(first).toHaveLength(10);
  expect(await take(BEN, SECOND)).toEqual([]);

  await give(ANNA, first.slice(0, 5).map(done), 15 * SECOND);
  expect(await take(BEN, 15.5 * SECOND)).toEqual([]);
  // The five that Anna never began have gone back.
  expect(idsOf(await take(BEN, 16 * SECOND))).toHaveLength(7);
});

test('an address is queued once, and goes only to a browser that was granted its site', async () => {
  await queue('a.test', 2);
  await queue('a.test', 3);
  await queue('b.test', 1);
  expect((await take(ANNA, 0)).map(({ host, tasks }) => [host, tasks.length])).toEqual([
    ['a.test', 3],
  ]);
});

test('collectors that ask at the same moment share neither a host nor a task', async () => {
  const sites = Array.from({ length: 12 }, (_, index) => `site${index}.test`);
  for (const site of sites) await queue(site, 3);
  const crowd = () => Promise.all(sites.map((name, id) => take({ id: id + 1, name }, 0, sites)));
  const batches = [...(await crowd()), ...(await crowd())].flat();
  expect(batches.map(({ host }) => host).sort()).toEqual(sites.toSorted());
  expect(new Set(idsOf(batches)).size).toBe(36);
});

test('an expired lease goes back, and what comes late or twice does no harm', async () => {
  await queue('a.test', 2);
  const [one, two] = idsOf(await take(ANNA, 0));
  const later = LEASE_MS + SECOND;
  expect(idsOf(await take(BEN, later))).toEqual([one, two]);

  await give(ANNA, [done(one!), failed(two!, 'gone')], later);
  expect(await stored(one!)).toMatchObject({ state: 'done' });
  expect(await stored(two!)).toMatchObject({ state: 'running', failures: 0 });
  expect(await context.db.select().from(hosts)).toMatchObject([{ collectorName: 'Ben' }]);

  const results = [failed(one!, 'gone'), failed(two!, 'timeout')];
  await give(BEN, results, later);
  await give(BEN, results, later);
  expect(await stored(one!)).toMatchObject({ state: 'done' });
  expect(await stored(two!)).toMatchObject({ state: 'waiting', failures: 1 });
  expect(await take(BEN, later + 14 * SECOND)).toEqual([]);
  expect(idsOf(await take(BEN, later + 15 * SECOND))).toEqual([two]);
});

test('a lease that is renewed keeps its host and its tasks', async () => {
  await queue('a.test', 12);
  const [batch] = await leaseForServer(context.db, 8, at(0));
  await renewLease(context.db, batch!, at(25 * SECOND));
  expect(await take(BEN, LEASE_MS + SECOND)).toEqual([]);
  expect(idsOf(await take(BEN, LEASE_MS + 26 * SECOND))).toEqual(idsOf([batch!]));
});

test('a browser can renew its own lease, and not that of another', async () => {
  await queue('a.test', 12);
  const held = { host: 'a.test', taskIds: idsOf(await take(ANNA, 0)) };
  await renewForBrowser(context.db, ANNA, held, at(25 * SECOND));
  await renewForBrowser(context.db, BEN, held, at(50 * SECOND));
  expect(await take(BEN, LEASE_MS + SECOND)).toEqual([]);
  expect(idsOf(await take(BEN, LEASE_MS + 26 * SECOND))).toEqual(held.taskIds);
});

test('the server takes what no browser was granted, and the rest two minutes late', async () => {
  await take(ANNA, 0);
  await queue('a.test', 1);
  await queue('b.test', 1);
  const first = await leaseForServer(context.db, 8, at(SECOND));
  expect(first).toMatchObject([{ host: 'b.test' }]);
  await give(SERVER, idsOf(first).map(done), SECOND);
  expect(await leaseForServer(context.db, 8, at(2 * MINUTE - 1))).toEqual([]);
  expect(await leaseForServer(context.db, 8, at(2 * MINUTE))).toMatchObject([{ host: 'a.test' }]);
});

test('a captcha that stops the server leaves the host and the task to a browser', async () => {
  await queue('a.test', 2);
  const [one, two] = idsOf(await leaseForServer(context.db, 8, at(0)));
  await give(SERVER, [failed(one!, 'captcha')], 0);
  expect(await leaseForServer(context.db, 8, at(5 * MINUTE))).toEqual([]);
  expect(idsOf(await take(ANNA, 5 * MINUTE)).sort((a, b) => a - b)).toEqual([one, two]);
});

test('pruning removes old finished tasks, and then their lanes', async () => {
  await queue('a.test', 2);
  await give(ANNA, idsOf(await take(ANNA, 0)).map(done), 0);
  await pruneTasks(context.db, at(-DAY));
  expect(await context.db.$count(tasks)).toBe(2);
  await pruneTasks(context.db, at(DAY));
  expect([await context.db.$count(tasks), await context.db.$count(lanes)]).toEqual([0, 0]);
});
