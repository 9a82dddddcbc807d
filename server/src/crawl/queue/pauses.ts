import type { HostStatus } from '@newsvane/shared/api/monitor';
import { Problem } from '@newsvane/shared/api/problem';
import { eq } from 'drizzle-orm';
import type { Queries } from '../../db/pool';
import { storedFailure } from './stored-failure';
import { hosts, type Host } from './tables';

const UNTIL_RESUMED = new Date('9999-01-01T00:00:00Z');

export function describePause(host: Host): NonNullable<HostStatus['pause']> {
  const reason = storedFailure({
    failureCause: host.pauseCause,
    failureMessage: host.pauseMessage,
  });
  const until = reason && host.pausedUntil ? host.pausedUntil.toISOString() : null;
  return { until, reason, includesBrowsers: host.pausesBrowsers };
}

/** A user's word, which replaces any pause that the host had earned. */
export async function setPaused(db: Queries, host: string, isPaused: boolean): Promise<void> {
  const [{ affectedRows }] = await db
    .update(hosts)
    .set({
      pausedUntil: isPaused ? UNTIL_RESUMED : null,
      pausesBrowsers: isPaused,
      pauseCause: null,
      pauseMessage: null,
      strikes: 0,
    })
    .where(eq(hosts.host, host));
  if (affectedRows === 0) throw new Problem(404, `Nothing has been queued for ${host}.`);
}
