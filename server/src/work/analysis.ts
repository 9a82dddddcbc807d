import { MINUTE } from '@newsvane/shared/values/time';
import type { Context } from '../context';
import { pause } from '../pause';
import { AnalysisProcess } from './analysis-process';
import { hasPending } from './pending';

const POLL_MS = 100;

export interface AnalysisOptions {
  idleMs?: number;
  /** One that has been started ahead of its work. */
  first?: AnalysisProcess;
}

async function untilPending({ db }: Context, signal: AbortSignal): Promise<void> {
  do await pause(POLL_MS, signal);
  while (!signal.aborted && !(await hasPending(db).catch(() => false)));
}

/**
 * Keeps analysis up with the database until aborted, in a process where it holds up no request. That
 * ends after `idleMs` without work, which gives all its memory back, and new work starts another.
 */
export async function analyseApart(
  context: Context,
  signal: AbortSignal,
  { idleMs = MINUTE, first }: AnalysisOptions = {},
): Promise<void> {
  const assignment = { databaseAddress: context.databaseAddress, idleMs };
  await first?.run(assignment, context.log, signal);
  for (;;) {
    await untilPending(context, signal);
    if (signal.aborted) return;
    await new AnalysisProcess().run(assignment, context.log, signal);
  }
}
