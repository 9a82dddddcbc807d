import { availableParallelism } from 'node:os';
import type { Vocabulary } from '@newsvane/shared/api/words';
import { MINUTE } from '@newsvane/shared/values/time';
import { Piscina } from 'piscina';
import { builtEntry } from '../paths';

export interface SegmentTask {
  texts: string[];
  vocabulary: Vocabulary;
}

/** Each thread holds its own 120 MB dictionary, and two outrun the stage that they feed. */
const MOST_THREADS = 2;

let pool: Piscina<SegmentTask, string[]> | undefined;

/**
 * The words of each text, with tabs between them: one string crosses threads faster than many. They
 * are cut in a worker thread that starts on demand and ends when idle.
 */
export function segment(texts: string[], vocabulary: Vocabulary): Promise<string[]> {
  pool ??= new Piscina({
    filename: builtEntry('segment'),
    minThreads: 0,
    maxThreads: availableParallelism() > 2 ? MOST_THREADS : 1,
    idleTimeout: MINUTE,
    // The next task is then already with the thread while this one is busy with the last reply.
    concurrentTasksPerWorker: 32,
  });
  return pool.run({ texts, vocabulary });
}
