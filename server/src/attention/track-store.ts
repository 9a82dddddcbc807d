import { setImmediate as nextTurn } from 'node:timers/promises';
import { groupBy } from '@newsvane/shared/values/collections';
import { sql } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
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
type Visit = (block: Block, articleId: number, place: number) => void;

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
  const set = await TrackSet.load(db, ids);
  await set.forEach((block, id) => tracks.push(block.peek(id).copy()));
  return tracks.sort(byNewsTime);
}

export async function articlesOfStories(db: Queries, ids: readonly number[]): Promise<number[]> {
  // One row of text is read several times faster than thousands of rows.
  const [row] = await db
    .select({ list: sql<string | null>`group_concat(${storyArticles.articleId})` })
    .from(storyArticles)
    .where(isAmong(storyArticles.storyId, ids));
  return JSON.parse(`[${row?.list ?? ''}]`) as number[];
}

/** Each story's earliest first. An article that has just moved is left out until it is analysed. */
export async function tracksOfStories(
  db: Queries,
  ids: readonly number[],
): Promise<Map<number, StoredTrack[]>> {
  const wanted = new Set(ids);
  const tracks = await tracksOfArticles(db, await articlesOfStories(db, ids));
  return groupBy(
    tracks.filter(({ storyId }) => wanted.has(storyId)),
    ({ storyId }) => storyId,
  );
}

/** The articles that were published or followed in a view. The search ends once they pass `most`. */
export async function articlesIn(db: Queries, view: View, most: number): Promise<number[]> {
  const ids: number[] = [];
  for await (const blocks of blocksIn(db, view)) {
    for (const block of blocks) {
      const isWanted = (id: number): boolean =>
        block.isAliveIn(id, view) && isInView(view, block.siteOf(id));
      ids.push(...block.ids().filter(isWanted));
    }
    if (ids.length > most) break;
  }
  return ids;
}
