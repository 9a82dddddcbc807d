import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { lifeOf } from './flows';
import type { Period } from './period';
import {
  CURVE_COLUMNS,
  LISTING_COLUMNS,
  curveOver,
  listingOver,
  numbersOf,
  type RunVisitor,
  type Curve,
  type Listing,
} from './runs';
import { NO_SITE, numberOfSite, siteNumbered } from './site-numbers';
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

/** A slot must fit a byte. */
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

const ALL_SLOTS = Uint8Array.from({ length: BLOCK_SIZE }, (_, slot) => slot);

export function blockIdOf(articleId: number): number {
  return Math.floor(articleId / BLOCK_SIZE);
}

/** It never changes: a new reading makes a new block. */
export class Block {
  readonly firstId: number;
  // These have a number for each slot, which is an id less the first.
  readonly siteNumbers = new Int32Array(BLOCK_SIZE);
  readonly storyIds: Float64Array;
  readonly newsTimes: Float64Array;
  readonly lifeEnds: Float64Array;
  /** One more than there are slots: each one's runs end where the next one's start. */
  private readonly runStarts: Int32Array;
  // `visit` moves these two along the numbers.
  private readonly curve: Curve;
  private readonly listing: Listing;

  private constructor(
    readonly id: number,
    private readonly names: readonly string[],
    private readonly numbers: Float64Array,
  ) {
    const column = (start: number): Float64Array => numbers.subarray(start, start + BLOCK_SIZE);
    this.firstId = id * BLOCK_SIZE;
    const siteNumbers = names.map(numberOfSite);
    column(SITE).forEach((place, slot) => {
      this.siteNumbers[slot] = place === VACANT ? NO_SITE : (siteNumbers[place] ?? 0);
    });
    this.storyIds = column(STORY);
    this.newsTimes = column(NEWS_TIME);
    this.lifeEnds = column(LIFE_END);
    this.runStarts = new Int32Array(BLOCK_SIZE + 1).fill(RUNS);
    this.runStarts.set(column(RUNS_END), 1);
    const blank = { numbers, start: 0, height: 0, length: 0 };
    this.curve = curveOver('views', blank);
    this.listing = listingOver('', blank);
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

  /** In memory. The columns that are worked out from them add about a sixth. */
  get bytes(): number {
    return this.numbers.byteLength;
  }

  get isEmpty(): boolean {
    return this.names.length === 0;
  }

  has(slot: number): boolean {
    return this.siteNumbers[slot] !== NO_SITE;
  }

  hasReadings(slot: number): boolean {
    return this.runStarts[slot] !== this.runStarts[slot + 1];
  }

  /** Whether its article was published or followed in a period. */
  isAliveIn(slot: number, { from, to }: Period): boolean {
    return (this.lifeEnds[slot] ?? 0) > from && (this.newsTimes[slot] ?? 0) < to;
  }

  siteOf(slot: number): string {
    return siteNumbered(this.siteNumbers[slot] ?? 0);
  }

  /** Those that have an article. */
  slots(): number[] {
    return [...ALL_SLOTS].filter((slot) => this.has(slot));
  }

  /** The shortest period that holds the lives of its articles, or of those in some slots. */
  life(slots: Uint8Array = ALL_SLOTS): Period {
    let from = Infinity;
    let to = -Infinity;
    for (let index = 0; index < slots.length; index++) {
      const slot = slots[index] ?? 0;
      if (!this.has(slot)) continue;
      from = Math.min(from, this.newsTimes[slot] ?? 0);
      to = Math.max(to, this.lifeEnds[slot] ?? 0);
    }
    return { from, to };
  }

  tracks(): StoredTrack[] {
    return this.slots().map((slot) => this.trackIn(slot));
  }

  /** The track in a slot that has one. */
  trackIn(slot: number): StoredTrack {
    const curves: Curve[] = [];
    const listings: Listing[] = [];
    this.visit(slot, {
      addCurve: (curve) => curves.push(curveOver(curve.figure, curve)),
      addListing: (listing) => listings.push(listingOver(listing.list, listing)),
    });
    return {
      articleId: this.firstId + slot,
      storyId: this.storyIds[slot] ?? 0,
      site: this.siteOf(slot),
      newsTime: this.newsTimes[slot] ?? 0,
      curves,
      listings,
    };
  }

  /**
   * Shows a slot's runs one by one. Each holds only during its call: fresh objects for a whole
   * archive would cost more in garbage collection than all the sums do.
   */
  visit(slot: number, visitor: RunVisitor): void {
    const { numbers, names, runStarts, curve, listing } = this;
    for (let at = runStarts[slot] ?? 0, end = runStarts[slot + 1] ?? 0; at < end;) {
      // As 32-bit integers they are far cheaper to keep in an object.
      const kind = (numbers[at] ?? 0) | 0;
      const height = (numbers[at + 1] ?? 0) | 0;
      at += 2;
      if (kind < TOTAL_FIGURES.length) {
        curve.figure = TOTAL_FIGURES[kind] ?? 'views';
        curve.start = at;
        curve.height = curve.length = height;
        visitor.addCurve(curve);
        at += height * CURVE_COLUMNS;
      } else {
        listing.list = names[kind - TOTAL_FIGURES.length] ?? '';
        listing.start = at;
        listing.height = listing.length = height;
        visitor.addListing(listing);
        at += height * LISTING_COLUMNS;
      }
    }
  }
}
