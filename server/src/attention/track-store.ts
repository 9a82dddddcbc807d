import { setImmediate as nextTurn } from 'node:timers/promises';
import { entryOf, groupBy } from '@newsvane/shared/values/collections';
import { isAmong } from '../db/bulk';
import { allValuesOf } from '../db/lists';
import type { Queries } from '../db/pool';
import { storyArticles } from '../stories/tables';
import { BLOCK_SIZE, blockIdOf, type Block } from './block';
import { blocksIn, loadBlocks } from './block-store';
import { enclose, isInView, type Period, type View } from './period';
import type { StoredTrack } from './track';

export const NO_STORY = 0;

/** Other requests, and the caller's own queries, get their turn before each so many tracks. */
const VISITED_AT_ONCE = 10_000;

/** Those of some articles that are in one block. */
export interface Stretch {
  block: Block;
  slots: number[];
  /** For each of those slots, the place that its article's id was given in. */
  places: number[];
}

type Members = Omit<Stretch, 'block'>;

/** Neighbours are mostly of one block, so the map is asked only when the block changes. */
function groupByBlock(articleIds: ArrayLike<number>): Map<number, Members> {
  const groups = new Map<number, Members>();
  const nobody = (): Members => ({ slots: [], places: [] });
  let members = nobody();
  for (let place = 0, firstId = -Infinity; place < articleIds.length; place++) {
    const id = articleIds[place] ?? 0;
    if (id < firstId || id >= firstId + BLOCK_SIZE) {
      firstId = blockIdOf(id) * BLOCK_SIZE;
      members = entryOf(groups, blockIdOf(id), nobody);
    }
    members.slots.push((id - firstId) | 0);
    members.places.push(place);
  }
  return groups;
}

/** The tracks of any number of articles. A slot is vacant if its article has yet to be analysed. */
export class TrackSet {
  private constructor(private readonly stretches: readonly Stretch[]) {}

  static async load(db: Queries, articleIds: ArrayLike<number>): Promise<TrackSet> {
    const groups = groupByBlock(articleIds);
    const blocks = await loadBlocks(db, [...groups.keys()]);
    return new TrackSet(
      [...groups].flatMap(([id, members]) => {
        const block = blocks.get(id);
        return block ? { block, ...members } : [];
      }),
    );
  }

  /** The shortest period that holds all their lives. */
  life(): Period | undefined {
    const life = enclose(this.stretches.map(({ block, slots }) => block.life(slots)));
    return life.from < life.to ? life : undefined;
  }

  async forEach(visit: (stretch: Stretch) => void): Promise<void> {
    let visited = VISITED_AT_ONCE;
    for (const stretch of this.stretches) {
      if (visited >= VISITED_AT_ONCE) {
        await nextTurn();
        visited = 0;
      }
      visit(stretch);
      visited += stretch.slots.length;
    }
  }
}

function byNewsTime(a: StoredTrack, b: StoredTrack): number {
  return a.newsTime - b.newsTime || a.articleId - b.articleId;
}

async function loadTracks(db: Queries, ids: readonly number[]): Promise<StoredTrack[]> {
  const tracks: StoredTrack[] = [];
  const set = await TrackSet.load(db, ids);
  await set.forEach(({ block, slots }) => {
    for (const slot of slots) if (block.has(slot)) tracks.push(block.peek(slot).copy());
  });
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
