import { entryOf } from '@newsvane/shared/values/collections';
import { Shortlist } from '@newsvane/shared/values/shortlist';

/** Stories with neighbouring ids share a page of columns: a month has too many for an object each. */
const PAGE_SIZE = 1024;

/** So many sites get a bit for each story. Any others, which are met later, are mostly rare. */
const OUTLET_BITS = 31;

interface Page {
  /** NaN until something is added. */
  indexes: Float64Array;
  values: Float64Array;
  outlets: Int32Array;
}

export interface Standing {
  storyId: number;
  index: number;
  /** What the ranking is sorted by. It is -Infinity where that is unknown. */
  value: number;
}

function byStanding(a: Standing, b: Standing): number {
  if (a.value !== b.value) return b.value - a.value;
  return (a.value === -Infinity ? b.index - a.index : 0) || b.storyId - a.storyId;
}

function newPage(): Page {
  return {
    indexes: new Float64Array(PAGE_SIZE).fill(NaN),
    values: new Float64Array(PAGE_SIZE).fill(NaN),
    outlets: new Int32Array(PAGE_SIZE),
  };
}

function addAt(column: Float64Array, slot: number, amount: number): void {
  column[slot] = (column[slot] || 0) + amount;
}

/** A running index for every story of a period, and the value that they are sorted by. */
export class Tallies {
  private readonly pages = new Map<number, Page>();
  private readonly outlets = new Map<string, { bit: number; stories: Set<number> }>();

  add(storyId: number, points: number, value: number | undefined): void {
    const page = this.pageOf(storyId);
    addAt(page.indexes, storyId % PAGE_SIZE, points);
    if (value !== undefined) addAt(page.values, storyId % PAGE_SIZE, value);
  }

  /** Notes that a site carried a story, and tells whether that is news. */
  addOutlet(storyId: number, site: string): boolean {
    const { bit, stories } = entryOf(this.outlets, site, () => ({
      bit: this.outlets.size < OUTLET_BITS ? 1 << this.outlets.size : 0,
      stories: new Set<number>(),
    }));
    if (bit === 0) return stories.size < stories.add(storyId).size;
    const { outlets } = this.pageOf(storyId);
    const known = outlets[storyId % PAGE_SIZE] ?? 0;
    outlets[storyId % PAGE_SIZE] = known | bit;
    return (known & bit) === 0;
  }

  /** Those whose value is unknown come last, in the order of their index. */
  first(count: number): { standings: Standing[]; total: number } {
    const shortlist = new Shortlist(count, byStanding);
    let total = 0;
    for (const [number, { indexes, values }] of this.pages) {
      for (let slot = 0; slot < PAGE_SIZE; slot++) {
        const index = indexes[slot] ?? NaN;
        if (Number.isNaN(index)) continue;
        total++;
        const known = values[slot] ?? NaN;
        const value = Number.isNaN(known) ? -Infinity : known;
        if (value < (shortlist.last?.value ?? -Infinity)) continue;
        shortlist.offer({ storyId: number * PAGE_SIZE + slot, index, value });
      }
    }
    return { standings: shortlist.inOrder(), total };
  }

  private pageOf(storyId: number): Page {
    return entryOf(this.pages, Math.floor(storyId / PAGE_SIZE), newPage);
  }
}
