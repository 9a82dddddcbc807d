import type { Context } from '../context';
import { isLockConflict, isOutage, rootCause } from '../db/errors';
import { takeLock } from '../db/lock';
import type { Queries } from '../db/pool';
import { pause } from '../pause';
import { forgetAttempt, noteAttempt, unfinishedAttempt } from './attempts';
import { Bell } from './bell';
import { countWork, isWaitingFor, lockOf } from './pending';
import { finishWork, nextWork, setAside, type Work } from './queue';
import type { Stage, StageWorker } from './stage';

const IDLE_MS = 100;
const RETRY_MS = 500;
const LEAST_FLOOD = 10;
const MOST_GATHERING_MS = 2000;
/** One death may be a power cut. After these, a batch is tried an article at a time. */
const DEATHS_TO_SPLIT = 2;
const DEATHS_TO_SET_ASIDE = DEATHS_TO_SPLIT + 2;

export interface RunnerContext extends Pick<Context, 'db' | 'log'> {
  /** Called as each batch begins. */
  onBatch?: () => void;
}

/** What lost a race is still at the head of the queue, and is simply taken again. */
function forgiveConflict(error: unknown): void {
  if (!isLockConflict(error)) throw error;
}

/** Works through one stage's queue while this process holds its lock. */
class StageRunner {
  private worker: StageWorker | undefined;

  constructor(
    private readonly context: RunnerContext,
    private readonly stage: Stage,
    private readonly lockedDb: Queries,
    private readonly bell: Bell,
  ) {}

  async run(signal: AbortSignal, isFirstTurn: boolean): Promise<void> {
    try {
      // On a later turn, what is unfinished was ended by an outage that this process outlived.
      if (isFirstTurn) await this.resume(signal).catch(forgiveConflict);
      await forgetAttempt(this.lockedDb, this.stage.name);
      while (!signal.aborted) {
        const nextAt = Date.now() + IDLE_MS;
        const batch = await this.gatherBatch(signal);
        if (batch.length > 0) await this.processOrSplit(batch).catch(forgiveConflict);
        if (batch.length < this.stage.batchSize) await this.bell.wait(nextAt - Date.now(), signal);
      }
    } finally {
      await this.closeWorker();
    }
  }

  /** An article that killed the last process is in the first batch, so only that is watched. */
  private async resume(signal: AbortSignal): Promise<void> {
    const batch = await this.nextBatch();
    const last = await unfinishedAttempt(this.lockedDb, this.stage.name);
    if (!last || last.number < DEATHS_TO_SPLIT) return this.attempt(batch, last?.number ?? 0);

    for (const work of batch) {
      if (signal.aborted) return;
      const deaths = work.subjectId === last.subjectId ? last.number : DEATHS_TO_SPLIT;
      if (deaths < DEATHS_TO_SET_ASIDE) await this.attempt([work], deaths);
      else await this.setAside(work, new Error('The process died each time it analysed this.'));
    }
  }

  private async attempt(batch: Work[], deaths: number): Promise<void> {
    const [first] = batch;
    if (!first) return;
    // A death while opening is no article's fault.
    this.worker ??= await this.stage.open();
    const { subjectId } = first;
    await noteAttempt(this.lockedDb, this.stage.name, { subjectId, number: deaths + 1 });
    await this.processOrSplit(batch);
  }

  private async gatherBatch(signal: AbortSignal): Promise<Work[]> {
    const { name, batchSize, expectsMore } = this.stage;
    const batch = await this.nextBatch();
    if (!expectsMore || batch.length < LEAST_FLOOD || batch.length === batchSize) return batch;

    const deadline = Date.now() + MOST_GATHERING_MS;
    let grewAt = Date.now();
    for (let count = batch.length; count < batchSize && Date.now() < deadline;) {
      if (signal.aborted || !(await expectsMore(this.lockedDb, Date.now() - grewAt))) break;
      await this.bell.wait(IDLE_MS, signal);
      const earlier = count;
      count = await countWork(this.lockedDb, isWaitingFor(name));
      if (count > earlier) grewAt = Date.now();
    }
    return this.nextBatch();
  }

  private nextBatch(): Promise<Work[]> {
    return nextWork(this.lockedDb, this.stage.name, this.stage.batchSize);
  }

  /** A batch that fails is halved until the article at fault stands alone. */
  private async processOrSplit(batch: Work[]): Promise<void> {
    this.context.onBatch?.();
    const worker = (this.worker ??= await this.stage.open());
    try {
      await this.lockedDb.transaction(async (tx) => {
        await worker.process(tx, [...new Set(batch.map((work) => work.subjectId))]);
        await finishWork(tx, batch);
      });
      this.bell.ring();
    } catch (error) {
      await this.closeWorker();
      if (isOutage(error) || isLockConflict(error)) throw error;
      if (batch.length > 1) {
        const half = Math.ceil(batch.length / 2);
        await this.processOrSplit(batch.slice(0, half));
        await this.processOrSplit(batch.slice(half));
        return;
      }
      for (const work of batch) await this.setAside(work, rootCause(error));
    }
  }

  private async setAside(work: Work, cause: unknown): Promise<void> {
    const stage = this.stage.name;
    this.context.log.error({ stage, err: cause }, 'An article was set aside');
    await setAside(this.lockedDb, stage, work, String(cause).slice(0, 500).toWellFormed());
  }

  private async closeWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.close?.();
  }
}

async function runStage(
  context: RunnerContext,
  stage: Stage,
  bell: Bell,
  signal: AbortSignal,
): Promise<void> {
  let turns = 0;
  while (!signal.aborted) {
    try {
      const lock = await takeLock(context.db, lockOf(stage.name), 0);
      if (lock) {
        context.log.info({ stage: stage.name }, 'This process now runs a stage');
        const runner = new StageRunner(context, stage, lock.db, bell);
        await runner.run(signal, turns++ === 0).finally(lock.release);
      }
    } catch (error) {
      context.log.warn({ stage: stage.name, err: rootCause(error) }, 'Analysis will try again');
    }
    await pause(RETRY_MS, signal);
  }
}

/** Keeps analysis up with the database, or stands by for the process that does, until aborted. */
export async function runStages(
  context: RunnerContext,
  stages: Stage[],
  signal: AbortSignal,
): Promise<void> {
  const bell = new Bell();
  await Promise.all(stages.map((stage) => runStage(context, stage, bell, signal)));
}
