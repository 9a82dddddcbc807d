import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '@newsvane/shared/values/collections';
import { isAmong } from '../db/bulk';
import { allValuesOf } from '../db/lists';
import type { Queries } from '../db/pool';
import { storyArticles } from '../stories/tables';
import { blockIdOf, type Block } from './block';
import { blocksIn, loadBlocks } from './block-store';
import { enclose, isInView, type Period, type View } from './period';
import type { StoredTrack } from './track';

export const NO_STORY = 0;

/** Other requests, and the caller's own queries, get their turn before each so many tracks. */
const VISITED_AT_ONCE = 10_000;

/** Those of some articles that are in one block. */
export interface Stretch {
  block: Block;
  slots: Uint8Array;
  /** For each of those slots, the place that its article's id was given in. */
  places: Uint32Array;
}

/** Places among the given ids, one after another, whose articles are in one block. */
interface IdRun {
  blockId: number;
  from: number;
  to: number;
}

function runsOf(articleIds: ArrayLike<number>): IdRun[] {
  const runs: IdRun[] = [];
  for (let from = 0, to = 0; from < articleIds.length; from = to) {
    const blockId = blockIdOf(articleIds[from] ?? 0);
    while (to < articleIds.length && blockIdOf(articleIds[to] ?? 0) === blockId) to++;
    runs.push({ blockId, from, to });
  }
  return runs;
}

function stretchesOf(
  runsByBlock: Map<number, IdRun[]>,
  blocks: Map<number, Block>,
  articleIds: ArrayLike<number>,
): Stretch[] {
  // They share these two, since a typed array is slow to make.
  const slots = new Uint8Array(articleIds.length);
  const places = new Uint32Array(articleIds.length);
  const stretches: Stretch[] = [];
  let end = 0;
  for (const [id, runs] of runsByBlock) {
    const block = blocks.get(id);
    if (!block) continue;
    const start = end;
    for (const { from, to } of runs) {
      for (let place = from; place < to; place++, end++) {
        slots[end] = (articleIds[place] ?? 0) - block.firstId;
        places[end] = place;
      }
    }
    stretches.push({
      block,
      slots: slots.subarray(start, end),
      places: places.subarray(start, end),
    });
  }
  return stretches;
}

/** The tracks of any number of articles. A slot is vacant if its article has yet to be analysed. */
export class TrackSet {
  private constructor(private readonly stretches: readonly Stretch[]) {}

  static async load(db: Queries, articleIds: ArrayLike<number>): Promise<TrackSet> {
    const groups = groupBy(runsOf(articleIds), ({ blockId }) => blockId);
    const blocks = await loadBlocks(db, [...groups.keys()]);
    return new TrackSet(stretchesOf(groups, blocks, articleIds));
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
    for (const slot of slots) if (block.has(slot)) tracks.push(block.trackIn(slot));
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
