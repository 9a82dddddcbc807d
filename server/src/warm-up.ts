import type { Context } from './context';
import { rootCause } from './db/errors';
import type { Database } from './db/pool';

export type Rehearsal = () => Promise<unknown>;

/** Makes some requests as the server starts, so that its first user does not wait for it to load. */
export function warmUp(
  plan: (db: Database) => Promise<Rehearsal[]>,
): (context: Context, signal: AbortSignal) => Promise<void> {
  return async ({ db, log }, signal) => {
    try {
      for (const rehearse of await plan(db)) if (!signal.aborted) await rehearse();
    } catch (error) {
      log.warn({ err: rootCause(error) }, 'The server could not warm up');
    }
  };
}
