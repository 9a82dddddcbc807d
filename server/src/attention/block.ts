import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { lifeOf } from './flows';
import { LentTrack } from './lent-track';
import { enclose, type Period } from './period';
import { CURVE_COLUMNS, LISTING_COLUMNS, numbersOf, type Curve, type Listing } from './runs';
import type { StoredTrack } from './track';
import { packNumbers, unpackNumbers } from './varints';

/*
 * A block holds the tracks of neighbouring article ids as one row of whole numbers:
 *
 *   columns   a number for each id: its site, story, news time, end of life, and where its runs end
 *   runs      each with its kind, its height, and its own columns
 *
 * A site is a place in `names`. A kind is a place in `TOTAL_FIGURES`, or beyond them in `names`.
 */

export const BLOCK_SIZE = 256;

const SITE = 0;
const STORY = BLOCK_SIZE;
const NEWS_TIME = 2 * BLOCK_SIZE;
const LIFE_END = 3 * BLOCK_SIZE;
const RUNS_END = 4 * BLOCK_SIZE;
const RUNS = 5 * BLOCK_SIZE;

/** The site of an id that has no article. Its other numbers are 0, so it is in no story. */
const VACANT = -1;

/** The line of JSON before a packed block's numbers. */
interface Heading {
  id: number;
  names: readonly string[];
  count: number;
}

const lent = new LentTrack();

export function blockIdOf(articleId: number): number {
  return Math.floor(articleId / BLOCK_SIZE);
}

/** It never changes: a new reading makes a new block. */
export class Block {
  readonly firstId: number;

  private constructor(
    readonly id: number,
    readonly names: readonly string[],
    private readonly numbers: Float64Array,
  ) {
    this.firstId = id * BLOCK_SIZE;
  }

  /** Takes those of the tracks that belong in this block. */
  static of(id: number, tracks: ReadonlyMap<number, StoredTrack>): Block {
    const places = new Map<string, number>();
    const placeOf = (name: string): number => entryOf(places, name, () => places.size);
    const columns = new Float64Array(RUNS).fill(VACANT, SITE, SITE + BLOCK_SIZE);
    const runs: { kind: number; height: number; cells: Float64Array; start: number }[] = [];
    let end = RUNS;
    const append = (kind: number, run: Curve | Listing): void => {
      const cells = numbersOf(run);
      runs.push({ kind, height: run.height, cells, start: end });
      end += 2 + cells.length;
    };

    for (let slot = 0; slot < BLOCK_SIZE; slot++) {
      const track = tracks.get(id * BLOCK_SIZE + slot);
      if (track) {
        columns[SITE + slot] = placeOf(track.site);
        columns[STORY + slot] = track.storyId;
        columns[NEWS_TIME + slot] = track.newsTime;
        columns[LIFE_END + slot] = lifeOf(track).to;
        for (const curve of track.curves) append(TOTAL_FIGURES.indexOf(curve.figure), curve);
        for (const run of track.listings) append(TOTAL_FIGURES.length + placeOf(run.list), run);
      }
      columns[RUNS_END + slot] = end;
    }

    const numbers = new Float64Array(end);
    numbers.set(columns);
    for (const { kind, height, cells, start } of runs) {
      numbers[start] = kind;
      numbers[start + 1] = height;
      numbers.set(cells, start + 2);
    }
    return new Block(id, [...places.keys()], numbers);
  }

  static unpack(bytes: Buffer): Block {
    const lineEnd = bytes.indexOf('\n');
    const { id, names, count } = JSON.parse(bytes.toString('utf8', 0, lineEnd)) as Heading;
    return new Block(id, names, unpackNumbers(bytes.subarray(lineEnd + 1), count));
  }

  pack(): Buffer {
    const heading: Heading = { id: this.id, names: this.names, count: this.numbers.length };
    return Buffer.concat([Buffer.from(`${JSON.stringify(heading)}\n`), packNumbers(this.numbers)]);
  }

  /** In memory. */
  get bytes(): number {
    return this.numbers.byteLength;
  }

  get isEmpty(): boolean {
    return this.names.length === 0;
  }

  has(articleId: number): boolean {
    return this.cell(SITE, articleId) !== VACANT;
  }

  storyOf(articleId: number): number {
    return this.cell(STORY, articleId);
  }

  newsTimeOf(articleId: number): number {
    return this.cell(NEWS_TIME, articleId);
  }

  lifeEndOf(articleId: number): number {
    return this.cell(LIFE_END, articleId);
  }

  /** Whether it was published or followed in a period. */
  isAliveIn(articleId: number, period: Period): boolean {
    return this.lifeEndOf(articleId) > period.from && this.newsTimeOf(articleId) < period.to;
  }

  /** Its site's place in `names`. */
  siteNumberOf(articleId: number): number {
    return this.place(SITE, articleId);
  }

  siteOf(articleId: number): string {
    return this.names[this.siteNumberOf(articleId)] ?? '';
  }

  hasReadings(articleId: number): boolean {
    return this.runsStartOf(articleId) < this.place(RUNS_END, articleId);
  }

  /** The ids of its articles, in order. */
  ids(): number[] {
    const ids: number[] = [];
    for (let id = this.firstId; id < this.firstId + BLOCK_SIZE; id++) {
      if (this.has(id)) ids.push(id);
    }
    return ids;
  }

  /** The shortest period that holds the lives of its articles. */
  life(): Period {
    return enclose(this.ids().map((id) => ({ from: this.newsTimeOf(id), to: this.lifeEndOf(id) })));
  }

  tracks(): StoredTrack[] {
    return this.ids().map((id) => this.peek(id).copy());
  }

  /** The track of an article that the block has. It holds only until the next peek at any block. */
  peek(articleId: number): LentTrack {
    const { numbers, names } = this;
    const end = this.place(RUNS_END, articleId);
    let at = this.runsStartOf(articleId);
    while (at < end) {
      const kind = (numbers[at] ?? 0) | 0;
      const height = (numbers[at + 1] ?? 0) | 0;
      const start = at + 2;
      const figure = kind < TOTAL_FIGURES.length && TOTAL_FIGURES[kind];
      if (figure) lent.addCurve(figure, numbers, start, height);
      else lent.addListing(names[kind - TOTAL_FIGURES.length] ?? '', numbers, start, height);
      at = start + height * (figure ? CURVE_COLUMNS : LISTING_COLUMNS);
    }
    const site = this.siteOf(articleId);
    return lent.become(articleId, this.storyOf(articleId), site, this.newsTimeOf(articleId));
  }

  private runsStartOf(articleId: number): number {
    return articleId === this.firstId ? RUNS : this.place(RUNS_END, articleId - 1);
  }

  private cell(column: number, articleId: number): number {
    return this.numbers[column + articleId - this.firstId] ?? 0;
  }

  /** A cell that is an index. As a 32-bit integer it is far cheaper to keep in an object. */
  private place(column: number, articleId: number): number {
    return this.cell(column, articleId) | 0;
  }
}
