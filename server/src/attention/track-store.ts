import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '@newsvane/shared/values/collections';
import { isAmong } from '../db/bulk';
import { allValuesOf } from '../db/lists';
import type { Queries } from '../db/pool';
import { storyArticles } from '../stories/tables';
import { blockIdOf, type Block } from './block';
import { blockIdsOf, blocksIn, loadBlocks } from './block-store';
import { isInView, type Period, type View } from './period';
import type { StoredTrack } from './track';

export const NO_STORY = 0;

/** Other requests, and the caller's own queries, get their turn before each so many tracks. */
const VISITED_AT_ONCE = 10_000;

/** `place` is the one that the article's id was given in. */
type Visit = (block: Block, slot: number, place: number) => void;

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
    this.walk(0, Infinity, ({ newsTimes, lifeEnds }, slot) => {
      life.from = Math.min(life.from, newsTimes[slot] ?? Infinity);
      life.to = Math.max(life.to, lifeEnds[slot] ?? -Infinity);
    });
    return life.from < life.to ? life : undefined;
  }

  async forEach(visit: Visit): Promise<void> {
    for (let from = 0; from < this.articleIds.length; from += VISITED_AT_ONCE) {
      await nextTurn();
      this.walk(from, VISITED_AT_ONCE, visit);
    }
  }

  private walk(from: number, count: number, visit: Visit): void {
    const to = Math.min(from + count, this.articleIds.length);
    let block: Block | undefined;
    for (let place = from; place < to; place++) {
      const id = this.articleIds[place] ?? 0;
      if (block?.id !== blockIdOf(id)) block = this.blocks.get(blockIdOf(id));
      if (block?.has(id - block.firstId)) visit(block, id - block.firstId, place);
    }
  }
}

function byNewsTime(a: StoredTrack, b: StoredTrack): number {
  return a.newsTime - b.newsTime || a.articleId - b.articleId;
}

/** In the order of `ids`. */
async function loadTracks(db: Queries, ids: readonly number[]): Promise<StoredTrack[]> {
  const tracks: StoredTrack[] = [];
  const set = await TrackSet.load(db, ids);
  await set.forEach((block, slot) => tracks.push(block.peek(slot).copy()));
  return tracks;
}

/** Earliest first. */
export async function tracksOfArticles(
  db: Queries,
  ids: readonly number[],
): Promise<StoredTrack[]> {
  return (await loadTracks(db, ids)).sort(byNewsTime);
}

export async function articlesOfStories(db: Queries, ids: readonly number[]): Promise<number[]> {
  const [row] = await db
    .select({ list: allValuesOf(storyArticles.articleId) })
    .from(storyArticles)
    .where(isAmong(storyArticles.storyId, ids));
  return row?.list ?? [];
}

/** Each story's earliest first. An article that has just moved is left out until it is analysed. */
export async function tracksOfStories(
  db: Queries,
  ids: readonly number[],
): Promise<Map<number, StoredTrack[]>> {
  const tracks = await loadTracks(db, await articlesOfStories(db, ids));
  const byStory = groupBy(tracks, ({ storyId }) => storyId);
  const found = ids.filter((id) => byStory.has(id));
  return new Map(found.map((id) => [id, byStory.get(id)?.sort(byNewsTime) ?? []]));
}

/** The articles that were published or followed in a view. The search ends once they pass `most`. */
export async function articlesIn(db: Queries, view: View, most: number): Promise<number[]> {
  const ids: number[] = [];
  for await (const blocks of blocksIn(db, view)) {
    for (const block of blocks) {
      const isWanted = (slot: number): boolean =>
        block.isAliveIn(slot, view) && isInView(view, block.siteOf(slot));
      for (const slot of block.slots().filter(isWanted)) ids.push(block.firstId + slot);
    }
    if (ids.length > most) break;
  }
  return ids;
}
