import type { Queries } from '../db/pool';
import type { StageName } from './tables';

/** One step of analysis. One process at a time runs it. */
export interface Stage {
  name: StageName;
  batchSize: number;
  /**
   * For a stage whose batches have large costs of their own: whether a short one should wait for
   * more. `quietMs` is how long ago its queue last grew.
   */
  expectsMore?: (db: Queries, quietMs: number) => Promise<boolean>;
  /** Called before the first batch, and again after any failure: memory never outlives a rollback. */
  open: () => StageWorker | Promise<StageWorker>;
}

export interface StageWorker {
  /**
   * Brings what the stage derives from these subjects up to date with the database, where each may
   * be new, changed, unchanged or deleted. `tx` commits together with the end of the pending work.
   */
  process: (tx: Queries, subjectIds: number[]) => Promise<void>;
  close?: () => Promise<void>;
}
