import { availableParallelism } from 'node:os';
import { toFailure } from '@newsvane/shared/collect/failures';
import { SECOND } from '@newsvane/shared/values/time';
import { Piscina } from 'piscina';
import { transact, type Database } from '../../db/pool';
import { builtEntry } from '../../paths';
import { pause } from '../../pause';
import { readLatest } from '../archive/copies';
import type { Batch } from '../queue/lease';
import { holdingLease } from '../queue/renew';
import { releaseHost } from '../queue/settle';
import { Visit } from '../web/visit';
import type { Web } from '../web/web';
import { endCrawl, stateOf } from './crawls';
import { failedResult, fetchPage, type CrawlResult, type ReadPage } from './fetch-page';
import type { PageReading, RawPage } from './page-reader';
import { Recorder } from './recorder';
import { Slots } from './slots';
import type { StoredCrawl } from './tables';
import { hasWaiting, leaseForCrawl, MAX_BATCH, takeBack } from './turns';

const POLL_MS = SECOND / 4;
/** Fetching runs this far ahead of storing, and no further. */
const MAX_UNSAVED = 2 * MAX_BATCH;
const MAX_THREADS = 4;

/** Drives one crawl, in the one process that holds its lock. */
export class CrawlRunner {
  private readonly visits = new Set<Visit>();
  private readonly batches = new Set<Promise<void>>();
  private readonly slots: Slots;
  private readonly recorder: Recorder;
  private readonly readers: Piscina<RawPage, PageReading>;
  private readonly read: ReadPage = (raw) => this.readers.run(raw);
  /** Pages that are leased and not yet stored. */
  private unsaved = 0;
  private lastSave: Promise<void> = Promise.resolve();
  private alarm = new AbortController();
  private fault: { error: unknown } | undefined;

  constructor(
    private readonly db: Database,
    private readonly web: Web,
    private readonly crawl: StoredCrawl,
    private readonly signal: AbortSignal,
  ) {
    const { settings } = crawl;
    this.slots = new Slots(settings.concurrency, () => this.visits.size);
    this.recorder = new Recorder(db, crawl, this.read);
    this.readers = new Piscina({
      filename: builtEntry('read-page'),
      workerData: settings,
      minThreads: 1,
      maxThreads: Math.max(1, Math.min(availableParallelism() - 1, MAX_THREADS)),
      idleTimeout: 10 * SECOND,
      // A page's tree then dies before it is collected, instead of being copied on the way.
      resourceLimits: { maxYoungGenerationSizeMb: 96 },
      // A thread that holds its next pages goes on reading while this one is busy storing.
      concurrentTasksPerWorker: MAX_BATCH,
    });
  }

  /** Returns when the crawl has ended or is paused, or once `signal` is aborted. */
  async run(): Promise<void> {
    try {
      await takeBack(this.db, this.crawl.id);
      await this.recorder.resume();
      while (!this.signal.aborted && !this.fault) {
        this.alarm = new AbortController();
        if (!(await this.advance())) break;
        await pause(POLL_MS, this.alarm.signal);
      }
    } finally {
      for (const visit of this.visits) visit.leave();
      await Promise.all(this.batches);
      await this.readers.destroy();
    }
    if (this.fault) throw this.fault.error;
    // What was under way when the crawl was cancelled may have queued more.
    const isCancelled = (await stateOf(this.db, this.crawl.id)) === 'cancelled';
    if (isCancelled) await endCrawl(this.db, this.crawl.id, 'cancelled');
  }

  /** Begins what can be begun. False when there is nothing more to do. */
  private async advance(): Promise<boolean> {
    const { db, crawl } = this;
    if ((await stateOf(db, crawl.id)) !== 'running') return false;
    const left = crawl.settings.maxPages - this.recorder.fetched;
    if (this.batches.size === 0 && (left <= 0 || !(await hasWaiting(db, crawl.id)))) {
      await endCrawl(db, crawl.id, 'done');
      return false;
    }

    const maxTasks = Math.min(left, MAX_UNSAVED) - this.unsaved;
    const maxHosts = crawl.settings.concurrency - this.visits.size;
    if (maxTasks <= 0 || maxHosts <= 0) return true;
    for (const batch of await leaseForCrawl(db, crawl, { maxTasks, maxHosts })) this.begin(batch);
    return true;
  }

  private begin(batch: Batch): void {
    this.unsaved += batch.tasks.length;
    const running = holdingLease(this.db, batch, this.runBatch(batch))
      .catch((error: unknown) => void (this.fault ??= { error }))
      .finally(() => {
        this.batches.delete(running);
        this.alarm.abort();
      });
    this.batches.add(running);
  }

  private async runBatch(batch: Batch): Promise<void> {
    const visit = new Visit(this.web, batch, this.signal);
    this.visits.add(visit);
    const results = await this.fetchAll(visit, batch);
    this.unsaved -= batch.tasks.length - results.length;

    const saved = (this.lastSave = this.lastSave.then(() => this.save(results)));
    const release = async (): Promise<void> => {
      // Best-first must see these pages' links before it chooses the next.
      if (this.crawl.settings.topic) await saved;
      await transact(this.db, (tx) => releaseHost(tx, visit.toRelease(), new Date()));
      this.visits.delete(visit);
      setTimeout(() => this.alarm.abort(), Math.max(0, visit.freeAt - Date.now() + 1)).unref();
    };
    await Promise.all([saved, release()]);
  }

  private async fetchAll(visit: Visit, { host, tasks }: Batch): Promise<CrawlResult[]> {
    const urls = tasks.map(({ url }) => url);
    const copies = await readLatest(this.db, urls);
    const { read } = this;
    const takeSlot = (): Promise<() => void> => this.slots.take(host);
    const results: CrawlResult[] = [];
    const end = (result: CrawlResult): void => {
      if (this.signal.aborted || (visit.isOvertime && 'failure' in result.finding)) return;
      visit.noteEnd(result.task);
      results.push(result);
    };

    const underWay: Promise<void>[] = [];
    for (const task of tasks) {
      if (!(await visit.mayBegin())) break;
      try {
        await visit.admit(task.url);
      } catch (error) {
        visit.noteReply(toFailure(error));
        end(failedResult(task, error));
        continue;
      }
      const free = await takeSlot();
      if (!(await visit.mayBegin())) {
        free();
        break;
      }
      const job = { visit, task, known: copies.get(task.url), read, takeSlot, onFetched: free };
      underWay.push(fetchPage(job).then(end));
    }
    await Promise.all(underWay);
    return results.sort((a, b) => tasks.indexOf(a.task) - tasks.indexOf(b.task));
  }

  private async save(results: CrawlResult[]): Promise<void> {
    await this.recorder.record(results);
    this.unsaved -= results.length;
  }
}
