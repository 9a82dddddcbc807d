import { SECOND } from '@newsvane/shared/values/time';
import type { Context } from './context';
import { rootCause } from './db/errors';
import type { Database } from './db/pool';

/** A request that the server makes of itself. */
export type Rehearsal = () => Promise<unknown>;

export type RehearsalPlan = (db: Database) => Promise<Rehearsal[]>;

/** The first round loads what stays in memory. The others, while time lasts, let V8 compile. */
const ROUNDS = 10;
const PATIENCE_MS = 1.5 * SECOND;

/** Done before the server listens, so that its first user waits no longer than the others. */
export async function warmUp({ db, log }: Context, plans: RehearsalPlan[]): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  try {
    const rehearsals = (await Promise.all(plans.map((plan) => plan(db)))).flat();
    for (let round = 0; round < ROUNDS; round++) {
      for (const rehearse of rehearsals) if (round === 0 || Date.now() < deadline) await rehearse();
    }
  } catch (error) {
    log.warn({ err: rootCause(error) }, 'The server could not warm up');
  }
}
