import { fork } from 'node:child_process';
import { once } from 'node:events';
import { MINUTE } from '@newsvane/shared/values/time';
import type { Logger } from 'pino';
import type { Context } from '../context';
import { relay } from '../log';
import { builtEntry } from '../paths';
import { pause } from '../pause';
import { hasPending } from './pending';

const POLL_MS = 100;

const NODE_OPTIONS = [
  // With room for a whole batch, its short-lived objects are never copied.
  '--max-semi-space-size=32',
  // The cores are busy, so more helpers for V8 would mostly wait for each other.
  '--v8-pool-size=1',
  // Inlining more makes the compiler slower than it makes the code faster.
  '--max-inlined-bytecode-size-cumulative=200',
];

/** The first message to the process. The second tells it to stop. */
export interface Assignment extends Pick<Context, 'databaseAddress'> {
  idleMs: number;
}

async function runProcess(assignment: Assignment, log: Logger, signal: AbortSignal): Promise<void> {
  const child = fork(builtEntry('analysis'), {
    execArgv: NODE_OPTIONS,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  // A message fails only when the process is gone, which its exit tells as well.
  const send = (message: Assignment | 'stop'): void => void child.send(message, () => undefined);
  const stop = (): void => send('stop');
  send(assignment);
  signal.addEventListener('abort', stop);
  child.on('message', (line: string) => relay(log, line));
  try {
    await once(child, 'close');
    if (child.exitCode !== 0) throw new Error(`It ended by ${child.signalCode ?? 'an error'}.`);
  } catch (error) {
    if (!signal.aborted) log.error({ err: error }, 'Analysis died, and will start again');
  } finally {
    signal.removeEventListener('abort', stop);
  }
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
  idleMs: number = MINUTE,
): Promise<void> {
  const { databaseAddress, log } = context;
  while (!signal.aborted) {
    await runProcess({ databaseAddress, idleMs }, log, signal);
    await untilPending(context, signal);
  }
}

/** The same for a server, which may well start with nothing to analyse. */
export async function analyseOnDemand(context: Context, signal: AbortSignal): Promise<void> {
  await untilPending(context, signal);
  await analyseApart(context, signal);
}
