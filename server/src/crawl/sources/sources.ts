import { Problem } from '@newsvane/shared/api/problem';
import type { OwnSource, Schedule, Source } from '@newsvane/shared/api/sources';
import { findList, findSite, SITES } from '@newsvane/shared/sites/registry';
import { eq, isNotNull } from 'drizzle-orm';
import { insertRows, isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import { transact, type Queries } from '../../db/pool';
import { lanes, tasks } from '../queue/tables';
import { healthOf, type OpenRun } from './health';
import { dropTasks, lockSource, queueRun, queueRunAfter, runKey } from './runs';
import { sources, type StoredSource } from './tables';

/** One source for each packaged list, in the registry's order. A new list's is added switched off. */
async function readPackagedSources(db: Queries): Promise<StoredSource[]> {
  const packaged = SITES.flatMap((site) =>
    site.lists.map((list) => ({
      key: digestOf(site.id, list.id),
      site: site.id,
      list: list.id,
      schedule: { kind: 'interval' as const, minutes: list.intervalMinutes },
    })),
  );
  const stored = await db.select().from(sources).where(isNotNull(sources.list));
  const found = packaged.map(({ key }) => stored.find((source) => source.key.equals(key)));
  const missing = packaged.filter((_, index) => !found[index]);
  if (missing.length === 0) return found.filter((source) => source !== undefined);
  await insertRows(db, sources, missing, {});
  return readPackagedSources(db);
}

export async function findOpenRuns(
  db: Queries,
  sourceIds: number[],
): Promise<Map<number | null, OpenRun>> {
  const rows = await db
    .select({
      sourceId: tasks.sourceId,
      dueAt: tasks.dueAt,
      state: tasks.state,
      browserOnly: lanes.browserOnly,
    })
    .from(tasks)
    .innerJoin(lanes, eq(lanes.id, tasks.laneId))
    .where(isAmong(tasks.key, sourceIds.map(runKey)));
  return new Map(rows.map((row) => [row.sourceId, { ...row, isRunning: row.state === 'running' }]));
}

function ownOf({ url, name, format, selectors, loadInTab }: StoredSource): OwnSource | null {
  return url ? { url, name, format, selectors: selectors ?? {}, inTab: loadInTab } : null;
}

function describe(source: StoredSource, run: OpenRun | undefined): Source {
  const { id, site, list, enabled, schedule, itemCount, fallback } = source;
  return {
    id,
    site,
    list: list ?? '',
    own: ownOf(source),
    enabled,
    schedule,
    ...healthOf(source, run, new Date()),
    lastRunAt: source.lastRunAt?.toISOString() ?? null,
    nextRunAt: run?.dueAt.toISOString() ?? null,
    itemCount,
    newestItemAt: source.newestItemAt?.toISOString() ?? null,
    unchangedSince: source.unchangedSince?.toISOString() ?? null,
    fallback,
  };
}

/** The user's own sources, oldest first, and then the packaged ones. */
export async function readSources(db: Queries): Promise<StoredSource[]> {
  const own = await db.select().from(sources).where(isNotNull(sources.url)).orderBy(sources.id);
  return [...own, ...(await readPackagedSources(db))];
}

export async function describeSource(db: Queries, source: StoredSource): Promise<Source> {
  return describe(source, (await findOpenRuns(db, [source.id])).get(source.id));
}

export async function describeSources(db: Queries): Promise<Source[]> {
  const stored = await readSources(db);
  const ids = stored.map(({ id }) => id);
  const runs = await findOpenRuns(db, ids);
  return stored.map((source) => describe(source, runs.get(source.id)));
}

/** A keyword search is not among them: only its watches may change it. */
export async function lockExisting(tx: Queries, id: number): Promise<StoredSource> {
  const source = await lockSource(tx, id);
  if (!source || source.words) throw new Problem(404, `There is no source ${id}.`);
  return source;
}

interface SourceChanges {
  enabled?: boolean;
  schedule?: Schedule;
}

export async function changeSource(
  tx: Queries,
  id: number,
  changes: SourceChanges,
): Promise<Source> {
  return describeSource(tx, await applyChanges(tx, await lockExisting(tx, id), changes));
}

/** A source that is switched on is due at once. A new schedule counts from its last run. */
export async function applyChanges(
  tx: Queries,
  before: StoredSource,
  changes: SourceChanges,
): Promise<StoredSource> {
  const { enabled = before.enabled, schedule = before.schedule } = changes;
  const after = { ...before, enabled, schedule };
  await tx.update(sources).set({ enabled, schedule }).where(eq(sources.id, before.id));

  const now = new Date();
  if (!enabled) await dropTasks(tx, before);
  else if (!before.enabled) await queueRun(tx, after, now);
  else if (changes.schedule && after.lastRunAt) {
    await queueRunAfter(tx, after, schedule.kind === 'interval' ? after.lastRunAt : now);
  }
  return after;
}

export async function enableRecommended(db: Queries, siteIds: string[]): Promise<void> {
  const unknown = siteIds.find((id) => !findSite(id));
  if (unknown !== undefined) throw new Problem(400, `There is no site ${JSON.stringify(unknown)}.`);
  for (const { id, site, list } of await readPackagedSources(db)) {
    const isWanted = siteIds.includes(site) && findList(site, list ?? '')?.recommended;
    if (isWanted) await transact(db, (tx) => changeSource(tx, id, { enabled: true }));
  }
}

export function runNow(db: Queries, id: number): Promise<void> {
  return transact(db, async (tx) => {
    const source = await lockExisting(tx, id);
    if (!source.enabled) throw new Problem(409, 'Switch the source on first.', 'source-off');
    await queueRun(tx, source, new Date());
  });
}
