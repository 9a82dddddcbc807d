import { eq } from 'drizzle-orm';
import type { Context } from '../context';
import { isAmong } from '../db/bulk';
import { isLockConflict, isOutage, rootCause } from '../db/errors';
import { takeLock } from '../db/lock';
import type { Queries } from '../db/pool';
import { pause } from '../pause';
import { forgetAttempt, noteAttempt, unfinishedAttempt } from './attempts';
import { hasPending, isWaitingFor, lockOf } from './pending';
import type { Stage, StageWorker } from './stage';
import { pendingWork, STAGE_NAMES } from './tables';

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

type Work = Pick<typeof pendingWork.$inferSelect, 'id' | 'subjectId'>;

/** Works through one stage's queue while this process holds its lock. */
class StageRunner {
  private worker: StageWorker | undefined;

  constructor(
    private readonly context: RunnerContext,
    private readonly stage: Stage,
    private readonly lockedDb: Queries,
  ) {}

  async run(signal: AbortSignal, isFirstTurn: boolean): Promise<void> {
    try {
      // On a later turn, what is unfinished was ended by an outage that this process outlived.
      if (isFirstTurn) await this.resume(signal);
      await forgetAttempt(this.lockedDb, this.stage.name);
      while (!signal.aborted) {
        const batch = await this.gatherBatch(signal);
        if (batch.length > 0) await this.processOrSplit(batch);
        if (batch.length < this.stage.batchSize) await pause(IDLE_MS, signal);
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
      const deaths = work.id === last.workId ? last.number : DEATHS_TO_SPLIT;
      if (deaths < DEATHS_TO_SET_ASIDE) await this.attempt([work], deaths);
      else await this.setAside(work, new Error('The process died each time it analysed this.'));
    }
  }

  private async attempt(batch: Work[], deaths: number): Promise<void> {
    const [first] = batch;
    if (!first) return;
    // A death while opening is no article's fault.
    this.worker ??= await this.stage.open();
    await noteAttempt(this.lockedDb, this.stage.name, { workId: first.id, number: deaths + 1 });
    await this.processOrSplit(batch);
  }

  /** Every batch has costs of its own, so in a flood a short one waits for the stages before it. */
  private async gatherBatch(signal: AbortSignal): Promise<Work[]> {
    const { name, batchSize } = this.stage;
    const earlier = STAGE_NAMES.slice(0, STAGE_NAMES.indexOf(name));
    const deadline = Date.now() + MOST_GATHERING_MS;
    const batch = await this.nextBatch();
    if (batch.length < LEAST_FLOOD || batch.length === batchSize) return batch;

    const waiting = (): Promise<number> => this.lockedDb.$count(pendingWork, isWaitingFor(name));
    while (await hasPending(this.lockedDb, earlier)) {
      if (signal.aborted || Date.now() > deadline || (await waiting()) >= batchSize) break;
      await pause(IDLE_MS, signal);
    }
    return this.nextBatch();
  }

  private nextBatch(): Promise<Work[]> {
    return this.lockedDb
      .select({ id: pendingWork.id, subjectId: pendingWork.subjectId })
      .from(pendingWork)
      .where(isWaitingFor(this.stage.name))
      .orderBy(pendingWork.id)
      .limit(this.stage.batchSize);
  }

  /** A batch that fails is halved until the article at fault stands alone. */
  private async processOrSplit(batch: Work[]): Promise<void> {
    this.context.onBatch?.();
    const worker = (this.worker ??= await this.stage.open());
    const isInBatch = isAmong(
      pendingWork.id,
      batch.map((work) => work.id),
    );
    try {
      await this.lockedDb.transaction(async (tx) => {
        await worker.process(tx, [...new Set(batch.map((work) => work.subjectId))]);
        await tx.delete(pendingWork).where(isInBatch);
      });
    } catch (error) {
      await this.closeWorker();
      if (isOutage(error)) throw error;
      if (isLockConflict(error)) return;
      if (batch.length > 1) {
        const half = Math.ceil(batch.length / 2);
        await this.processOrSplit(batch.slice(0, half));
        await this.processOrSplit(batch.slice(half));
        return;
      }
      for (const work of batch) await this.setAside(work, rootCause(error));
    }
  }

  private async setAside({ id }: Work, cause: unknown): Promise<void> {
    this.context.log.error({ stage: this.stage.name, err: cause }, 'An article was set aside');
    await this.lockedDb
      .update(pendingWork)
      .set({ failure: String(cause).slice(0, 500).toWellFormed() })
      .where(eq(pendingWork.id, id));
  }

  private async closeWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.close?.();
  }
}

async function runStage(context: RunnerContext, stage: Stage, signal: AbortSignal): Promise<void> {
  let turns = 0;
  while (!signal.aborted) {
    try {
      const lock = await takeLock(context.db, lockOf(stage.name), 0);
      if (lock) {
        context.log.info({ stage: stage.name }, 'This process now runs a stage');
        const runner = new StageRunner(context, stage, lock.db);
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
  await Promise.all(stages.map((stage) => runStage(context, stage, signal)));
}
