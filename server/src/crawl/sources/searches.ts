import type { WatchSearch } from '@newsvane/shared/api/watches';
import { eq } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import { digestOf } from '../../db/digest';
import type { Queries } from '../../db/pool';
import { healthOf } from './health';
import { dropTasks, lockSource } from './runs';
import { applyChanges, findOpenRuns } from './sources';
import { sources } from './tables';

// A keyword search is a source that its watches switch on and off, and that no list of sources
// shows: the words are their owners'. Call all but `describeSearches` inside `transact`.

/** The id of the search for these words, which stays off until it is scheduled. */
export async function addSearch(tx: Queries, site: string, words: string): Promise<number> {
  const key = digestOf('search', site, words);
  await tx
    .insert(sources)
    .values({ key, site, words, schedule: { kind: 'interval', minutes: 30 } })
    .onDuplicateKeyUpdate({ set: { site } });
  const [source] = await tx.select({ id: sources.id }).from(sources).where(eq(sources.key, key));
  return source?.id ?? 0;
}

export async function scheduleSearch(tx: Queries, id: number, minutes: number): Promise<void> {
  const source = await lockSource(tx, id);
  if (!source) return;
  await applyChanges(tx, source, { enabled: true, schedule: { kind: 'interval', minutes } });
}

export async function dropSearch(tx: Queries, id: number): Promise<void> {
  const source = await lockSource(tx, id);
  if (source) await dropTasks(tx, source);
  await tx.delete(sources).where(eq(sources.id, id));
}

export async function describeSearches(
  db: Queries,
  ids: number[],
): Promise<Map<number, WatchSearch>> {
  if (ids.length === 0) return new Map();
  const stored = await db.select().from(sources).where(isAmong(sources.id, ids));
  const runs = await findOpenRuns(db, ids);
  const entries = stored.map((source): [number, WatchSearch] => {
    const run = runs.get(source.id);
    const { failure, waitingForBrowser } = healthOf(source, run, new Date());
    const search = {
      site: source.site,
      words: source.words ?? '',
      lastAnsweredAt: source.answeredAt?.toISOString() ?? null,
      hitCount: source.itemCount,
      failure,
      waitingForBrowser,
      nextRunAt: run?.dueAt.toISOString() ?? null,
    };
    return [source.id, search];
  });
  return new Map(entries);
}
