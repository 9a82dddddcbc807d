import { BEGIN_WITHIN_MS } from '@newsvane/shared/collect/lease-clock';
import { MINUTE } from '@newsvane/shared/values/time';
import { and, eq, exists, gt, ne, or, type SQL } from 'drizzle-orm';
import { insertRows, isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { sources } from '../sources/tables';
import { DEFAULT_DELAY_MS, lease, type Batch, type Collector, type LeaseRequest } from './lease';
import { lanes, siteGrants } from './tables';

/** How long the server leaves a due task to the browsers that were granted its site. */
const BROWSERS_FIRST_MS = 2 * MINUTE;
/** A browser that has not asked for this long is closed. */
const GRANT_MS = 10 * MINUTE;
const HOSTS_PER_BROWSER = 8;

export const SERVER: Collector = { id: null, name: 'server' };

const sourceWork = {
  crawlId: null,
  delayMs: DEFAULT_DELAY_MS,
  batchSize: (delayMs) => Math.ceil(BEGIN_WITHIN_MS / delayMs),
} satisfies Partial<LeaseRequest>;

/**
 * Lists, their articles and the counts on pages with no adapter are queued only while their source
 * is on. A site's counters, which also follow captured articles, wait until any of its sources is.
 */
function isSwitchedOn(db: Queries): SQL | undefined {
  const enabledOnSite = db
    .select({ id: sources.id })
    .from(sources)
    .where(and(eq(sources.site, lanes.site), eq(sources.enabled, true)));
  return or(ne(lanes.kind, 'counter'), eq(lanes.site, lanes.host), exists(enabledOnSite));
}

export async function leaseForBrowser(
  db: Queries,
  collector: Collector,
  sites: string[],
  now: Date,
): Promise<Batch[]> {
  // To the minute, so that most leases change nothing here and have no write to wait for.
  const askedAt = new Date(now.getTime() - (now.getTime() % MINUTE));
  const grants = [...new Set(sites)].sort().map((site) => ({ site, askedAt }));
  await insertRows(db, siteGrants, grants, ['askedAt']);
  const where = and(isAmong(lanes.site, sites), isSwitchedOn(db));
  return lease(db, { ...sourceWork, collector, where, maxHosts: HOSTS_PER_BROWSER }, now);
}

/** The server takes what no browser was granted, and what the browsers have left overdue. */
export async function leaseForServer(db: Queries, maxHosts: number, now: Date): Promise<Batch[]> {
  const grants = await db
    .select({ site: siteGrants.site })
    .from(siteGrants)
    .where(gt(siteGrants.askedAt, new Date(now.getTime() - GRANT_MS)));
  const granted = new Set(grants.map(({ site }) => site));
  const overdue = new Date(now.getTime() - BROWSERS_FIRST_MS);
  return lease(
    db,
    {
      ...sourceWork,
      collector: SERVER,
      where: and(eq(lanes.browserOnly, false), isSwitchedOn(db)),
      dueBy: (lane) => (granted.has(lane.site) ? overdue : now),
      maxHosts,
    },
    now,
  );
}
