import type { Context } from './context';
import type { Route } from './http/route';
import type { RehearsalPlan } from './warm-up';

/** What one folder of the server adds to the whole. */
export interface Capability {
  routes?: (context: Context) => Route[];
  /** Its routes write the audit log themselves. For all others the server does. */
  recordsOwnChanges?: boolean;
  /** Made before the server listens. */
  rehearsals?: RehearsalPlan;
  /** Runs beside the server, and resolves once `signal` has stopped it. */
  run?: (context: Context, signal: AbortSignal) => Promise<void>;
}
