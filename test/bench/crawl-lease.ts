// Times a lease with a million tasks waiting, in a database of its own.
import { DAY, MINUTE } from '@newsvane/shared/values/time';
import { crawlSettings } from '@newsvane/shared/api/crawls';
import { createCrawl, findCrawl } from '../../server/src/crawl/crawls/crawls';
import { leaseForCrawl } from '../../server/src/crawl/crawls/turns';
import { enqueue, type NewTask } from '../../server/src/crawl/queue/enqueue';
import type { Batch } from '../../server/src/crawl/queue/lease';
import { markDone } from '../../server/src/crawl/queue/settle';
import { hosts } from '../../server/src/crawl/queue/tables';
import { leaseForBrowser, leaseForServer } from '../../server/src/crawl/queue/turns';
import { digestOf } from '../../server/src/db/digest';
import { transact, type Queries } from '../../server/src/db/pool';
import { withScratchDatabase } from '../crawl/scratch';
import { percentile } from './measure';
import { figure, type Result } from './row';

const WAITING = 1_000_000;
const AT_A_TIME = 20_000;
const HOSTS = 50;
const LEASES = 200;
const LIMIT_MS = 10;

/** Half are a crawl's, on one host. The others are spread over hosts, and half of those are due. */
function taskAt(index: number, crawlId: number): NewTask {
  const key = digestOf(String(index));
  const scatter = key.readUInt32BE() / 2 ** 32;
  if (index % 2) {
    const [host, dueAt] = ['crawled.example', new Date(0)];
    const url = `https://${host}/${index}`;
    return { kind: 'page', key, url, host, site: host, crawlId, dueAt, priority: -scatter };
  }
  const host = `site${(index / 2) % HOSTS}.example`;
  const dueAt = new Date(Date.now() - 5 * MINUTE + (scatter - 0.5) * DAY);
  return { kind: 'article', key, url: `https://${host}/${index}`, host, site: host, dueAt };
}

async function time(db: Queries, by: string, take: () => Promise<Batch[]>): Promise<Result> {
  const times: number[] = [];
  let taken = 0;
  for (let round = 0; round < LEASES; round++) {
    const start = performance.now();
    const batches = await take();
    times.push(performance.now() - start);
    const ids = batches.flatMap(({ tasks }) => tasks.map(({ id }) => id));
    taken += ids.length;
    await markDone(db, ids, new Date());
    await db.update(hosts).set({ freeAt: new Date(0), leaseId: null });
  }
  return {
    what: `A lease of ${figure(taken / LEASES, ' tasks')} by ${by}, among a million`,
    ours: `median ${figure(percentile(times, 50), '')}, p95 ${figure(percentile(times, 95), ' ms')}`,
    target: `p95 under ${LIMIT_MS} ms`,
    holds: percentile(times, 95) < LIMIT_MS,
  };
}

async function timeLeases(db: Queries): Promise<Result[]> {
  const settings = crawlSettings.parse({
    startUrls: ['https://crawled.example/'],
    topic: '大桥',
    delayMs: 0,
  });
  const crawl = await findCrawl(db, await createCrawl(db, settings, { state: 'paused' }));
  for (let first = 0; first < WAITING; first += AT_A_TIME) {
    const newTasks = Array.from({ length: AT_A_TIME }, (_, at) => taskAt(first + at, crawl.id));
    await transact(db, (tx) => enqueue(tx, newTasks));
  }

  const browser = { id: 1, name: 'browser' };
  return [
    await time(db, 'a browser', () => leaseForBrowser(db, browser, ['site7.example'], new Date())),
    await time(db, 'the server', () => leaseForServer(db, 1, new Date())),
    await time(db, 'a best-first crawl', () =>
      leaseForCrawl(db, crawl, { maxHosts: 1, maxTasks: 10 }),
    ),
  ];
}

export function leaseRow(): Promise<Result[]> {
  return withScratchDatabase(({ db }) => timeLeases(db));
}
