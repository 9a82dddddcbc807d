import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '@newsvane/shared/values/collections';
import { sql, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { BLOCK_SIZE, blockIdOf, type Block } from './block';
import { blockIdsOf, loadBlocks } from './block-store';
import { isInView, type Period } from './period';
import { articleTracks } from './tables';
import type { StoredTrack } from './track';

export const NO_STORY = 0;

/** Other requests, and the caller's own queries, get their turn before each so many tracks. */
const VISITED_AT_ONCE = 10_000;

export function isOfSites(column: MySqlColumn, sites?: readonly string[]): SQL | undefined {
  return sites && isAmong(column, sites);
}

/** The tracks of any number of articles, less those that have yet to be analysed. */
export class TrackSet {
  private constructor(
    private readonly articleIds: ArrayLike<number>,
    private readonly blocks: ReadonlyMap<number, Block>,
  ) {}

  static async load(db: Queries, articleIds: ArrayLike<number>): Promise<TrackSet> {
    return new TrackSet(articleIds, await loadBlocks(db, blockIdsOf(articleIds)));
  }

  /** The shortest period that holds all their lives. */
  life(): Period | undefined {
    const life = { from: Infinity, to: -Infinity };
    this.walk(0, Infinity, (block, id) => {
      life.from = Math.min(life.from, block.newsTimeOf(id));
      life.to = Math.max(life.to, block.lifeEndOf(id));
    });
    return life.from < life.to ? life : undefined;
  }

  /** Calls `visit` with each track, and with the place that its id was given in. */
  async forEach(visit: (track: StoredTrack, place: number) => void): Promise<void> {
    for (let from = 0; from < this.articleIds.length; from += VISITED_AT_ONCE) {
      await nextTurn();
      this.walk(from, VISITED_AT_ONCE, (block, id, place) => visit(block.trackOf(id), place));
    }
  }

  private walk(
    from: number,
    count: number,
    visit: (block: Block, articleId: number, place: number) => void,
  ): void {
    const to = Math.min(from + count, this.articleIds.length);
    let block: Block | undefined;
    for (let place = from; place < to; place++) {
      const id = this.articleIds[place] ?? 0;
      if (block?.id !== blockIdOf(id)) block = this.blocks.get(blockIdOf(id));
      if (block?.has(id)) visit(block, id, place);
    }
  }
}

function byNewsTime(a: StoredTrack, b: StoredTrack): number {
  return a.newsTime - b.newsTime || a.articleId - b.articleId;
}

/** Earliest first. */
export async function tracksOfArticles(
  db: Queries,
  ids: readonly number[],
): Promise<StoredTrack[]> {
  const tracks: StoredTrack[] = [];
  await (await TrackSet.load(db, ids)).forEach((track) => tracks.push(track));
  return tracks.sort(byNewsTime);
}

/** Each story's earliest first. */
export async function tracksOfStories(
  db: Queries,
  ids: readonly number[],
  sites?: readonly string[],
): Promise<Map<number, StoredTrack[]>> {
  if (ids.length === 0) return new Map();
  const places = await db
    .selectDistinct({ id: sql`${articleTracks.articleId} div ${BLOCK_SIZE}`.mapWith(Number) })
    .from(articleTracks)
    .where(isAmong(articleTracks.storyId, ids));
  const blocks = await loadBlocks(
    db,
    places.map(({ id }) => id),
  );
  const wanted = new Set(ids);
  const tracks = [...blocks.values()]
    .flatMap((block) => block.tracks((storyId) => wanted.has(storyId)))
    .filter(({ site }) => isInView({ sites }, site));
  const byStory = groupBy(tracks, ({ storyId }) => storyId);
  for (const ofStory of byStory.values()) ofStory.sort(byNewsTime);
  return byStory;
}
