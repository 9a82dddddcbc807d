import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Logger } from 'pino';
import type { Context } from '../context';
import { relay } from '../log';
import { builtEntry } from '../paths';

const NODE_OPTIONS = [
  // With room for a whole batch, its short-lived objects are never copied.
  '--max-semi-space-size=32',
  // The cores are busy, so more helpers for V8 would mostly wait for each other.
  '--v8-pool-size=1',
  // Inlining more costs the compiler more time than it saves the code.
  '--max-inlined-bytecode-size-cumulative=200',
];

export interface Assignment extends Pick<Context, 'databaseAddress'> {
  idleMs: number;
}

export type Message = 'load dictionary' | Assignment | 'stop';

/** The child process that analyses. It starts at once, and waits to be told of a database. */
export class AnalysisProcess {
  private readonly child = fork(builtEntry('analysis'), {
    execArgv: NODE_OPTIONS,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });

  private readonly failure: Promise<unknown> = once(this.child, 'close').then(
    ([code, signal]) => code !== 0 && new Error(`It ended by ${signal ?? 'an error'}.`),
    (error: unknown) => error,
  );

  loadDictionary(): void {
    this.send('load dictionary');
  }

  /** Resolves once the process has ended: because it was idle, was stopped or died. */
  async run(assignment: Assignment, log: Logger, signal: AbortSignal): Promise<void> {
    const stop = (): void => this.send('stop');
    this.child.on('message', (line: string) => relay(log, line));
    this.send(assignment);
    signal.addEventListener('abort', stop);
    const failure = await this.failure;
    signal.removeEventListener('abort', stop);
    if (!failure || signal.aborted) return;
    log.error({ err: failure }, 'Analysis died, and will start again');
  }

  /** Ends it if it is still there, as when the database could not be opened. */
  dismiss(): void {
    this.child.kill('SIGKILL');
  }

  /** A message fails only when the process is gone, which its exit tells as well. */
  private send(message: Message): void {
    this.child.send(message, () => undefined);
  }
}
