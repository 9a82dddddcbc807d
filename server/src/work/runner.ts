import { and, eq, isNull } from 'drizzle-orm';
import type { Context } from '../context';
import { isAmong } from '../db/bulk';
import { isLockConflict, isOutage, rootCause } from '../db/errors';
import { takeLock } from '../db/lock';
import type { Queries } from '../db/pool';
import { pause } from '../pause';
import type { Stage, StageWorker } from './stage';
import { pendingWork } from './tables';

const IDLE_MS = 100;
const RETRY_MS = 500;

type Work = Pick<typeof pendingWork.$inferSelect, 'id' | 'subjectId'>;

/** Works through one stage's queue while this process holds its lock. */
class StageRunner {
  private worker: StageWorker | undefined;

  constructor(
    private readonly context: Context,
    private readonly stage: Stage,
    private readonly lockedDb: Queries,
  ) {}

  async run(signal: AbortSignal): Promise<void> {
    try {
      while (!signal.aborted) {
        const batch = await this.nextBatch();
        await (batch.length > 0 ? this.processOrSplit(batch) : pause(IDLE_MS, signal));
      }
    } finally {
      await this.closeWorker();
    }
  }

  private nextBatch(): Promise<Work[]> {
    return this.lockedDb
      .select({ id: pendingWork.id, subjectId: pendingWork.subjectId })
      .from(pendingWork)
      .where(and(eq(pendingWork.stage, this.stage.name), isNull(pendingWork.failure)))
      .orderBy(pendingWork.id)
      .limit(this.stage.batchSize);
  }

  /** A batch that fails is halved until the article at fault stands alone. */
  private async processOrSplit(batch: Work[]): Promise<void> {
    const worker = (this.worker ??= await this.stage.open(this.context));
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
      const cause = rootCause(error);
      this.context.log.error({ stage: this.stage.name, err: cause }, 'An article was set aside');
      await this.lockedDb
        .update(pendingWork)
        .set({ failure: String(cause).slice(0, 500).toWellFormed() })
        .where(isInBatch);
    }
  }

  private async closeWorker(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.close?.();
  }
}

async function runStage(context: Context, stage: Stage, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    try {
      const lock = await takeLock(context.db, `stage:${stage.name}`, 0);
      if (lock) {
        context.log.info({ stage: stage.name }, 'This process now runs a stage');
        await new StageRunner(context, stage, lock.db).run(signal).finally(lock.release);
      }
    } catch (error) {
      context.log.warn({ stage: stage.name, err: rootCause(error) }, 'Analysis will try again');
    }
    await pause(RETRY_MS, signal);
  }
}

/** Keeps analysis up with the database, or stands by for the process that does, until aborted. */
export async function runStages(
  context: Context,
  stages: Stage[],
  signal: AbortSignal,
): Promise<void> {
  await Promise.all(stages.map((stage) => runStage(context, stage, signal)));
}
