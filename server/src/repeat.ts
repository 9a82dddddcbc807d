import type { Logger } from 'pino';
import { rootCause } from './db/errors';
import { pause } from './pause';

export interface Chore {
  name: string;
  everyMs: number;
  work: () => Promise<void>;
}

/** Does a chore now and after each rest, until aborted. A failure waits for the next round. */
export async function repeat(chore: Chore, log: Logger, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await chore.work().catch((error: unknown) => {
      log.warn({ err: rootCause(error) }, `${chore.name} will try again`);
    });
    await pause(chore.everyMs, signal);
  }
}
