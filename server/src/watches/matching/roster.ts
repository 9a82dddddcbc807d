import { parseQuery } from '@newsvane/shared/query/parse';
import type { Query } from '@newsvane/shared/query/query';
import { groupBy } from '@newsvane/shared/values/collections';
import { count, sum } from 'drizzle-orm';
import type { Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { canEscalate } from '../alerts/levels';
import { watches, type StoredWatch } from '../tables';
import { Sieve } from '../../search/sieve';

/** The watches that are not paused, ready for matching. */
export interface Roster {
  /** Changes with any watch, and with the time zone that their dates are read in. */
  version: string;
  ids: Set<number>;
  sieve: Sieve<{ watch: StoredWatch; query: Query }>;
  /** By the id that the story had when it was followed. */
  followers: Map<number | null, StoredWatch[]>;
  /** Those that alert on a new story. */
  announcing: number[];
  /** Those that may have more to say of a story that they have told. */
  escalating: number[];
}

/** The roster as it is now, which is `known` if nothing has changed. Nothing without a watch. */
export async function currentRoster(db: Queries, known?: Roster): Promise<Roster | undefined> {
  const [sums] = await db
    .select({ count: count(), ids: sum(watches.id), revisions: sum(watches.revision) })
    .from(watches);
  if (!sums?.count) return undefined;
  const timeZone = await getTimeZone(db);
  const version = JSON.stringify([sums, timeZone]);
  if (version === known?.version) return known;

  const active = (await db.select().from(watches)).filter(({ options }) => !options.paused);
  const queries = active.flatMap((watch) =>
    watch.query ? { watch, query: parseQuery(watch.query, timeZone) } : [],
  );
  return {
    version,
    ids: new Set(active.map(({ id }) => id)),
    sieve: new Sieve(queries),
    followers: groupBy(active, ({ storyId }) => storyId),
    announcing: active.filter(({ options }) => options.alerts.newStory).map(({ id }) => id),
    escalating: active.filter(({ options }) => canEscalate(options.alerts)).map(({ id }) => id),
  };
}
