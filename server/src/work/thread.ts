import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { MINUTE } from '@newsvane/shared/values/time';
import type { Logger } from 'pino';
import type { Context } from '../context';
import { relay } from '../log';
import { builtEntry } from '../paths';
import { pause } from '../pause';
import { hasPending } from './pending';

const POLL_MS = 100;

/** With room for a whole batch, its short-lived objects are never copied. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 };

export interface ThreadData extends Pick<Context, 'databaseAddress'> {
  idleMs: number;
}

async function runThread(workerData: ThreadData, log: Logger, signal: AbortSignal): Promise<void> {
  const thread = new Worker(builtEntry('analysis'), { workerData, resourceLimits });
  const stop = (): void => thread.postMessage('stop');
  signal.addEventListener('abort', stop);
  thread.on('message', (line: string) => relay(log, line));
  try {
    await once(thread, 'exit');
  } catch (error) {
    log.error({ err: error }, 'Analysis died, and will start again');
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

async function untilPending({ db }: Context, signal: AbortSignal): Promise<void> {
  do await pause(POLL_MS, signal);
  while (!signal.aborted && !(await hasPending(db).catch(() => false)));
}

/**
 * Keeps analysis up with the database until aborted, in a thread where it holds up no request. The
 * thread ends after `idleMs` without work, which gives all its memory back, and new work starts another.
 */
export async function analyseInThread(
  context: Context,
  signal: AbortSignal,
  idleMs: number = MINUTE,
): Promise<void> {
  const { databaseAddress, log } = context;
  while (!signal.aborted) {
    await runThread({ databaseAddress, idleMs }, log, signal);
    await untilPending(context, signal);
  }
}
