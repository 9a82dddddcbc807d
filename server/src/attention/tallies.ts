import { entryOf } from '@newsvane/shared/values/collections';
import { Shortlist } from '@newsvane/shared/values/shortlist';

/** Stories with neighbouring ids share a page of columns: a month has too many for an object each. */
const PAGE_SIZE = 1024;

/** So many sites get a bit for each story. Any others, which are met later, are mostly rare. */
const OUTLET_BITS = 30;

/** The value of a story for which the figure of the sort is not known. */
const UNKNOWN = -Infinity;

class Page {
  /** NaN until something is added. */
  readonly indexes = new Float64Array(PAGE_SIZE).fill(NaN);
  readonly outlets = new Int32Array(PAGE_SIZE);
  values: Float64Array | undefined;
}

/** How to tell which stories a site has carried. */
export interface Outlet {
  bit: number;
  /** Used when there was no bit left. */
  stories: Set<number>;
}

export interface Standing {
  storyId: number;
  index: number;
  /** What the ranking is sorted by. */
  value: number;
}

/** Those whose value is unknown come last, in the order of their index. */
function byStanding(a: Standing, b: Standing): number {
  if (a.value !== b.value) return b.value - a.value;
  return (a.value === UNKNOWN ? b.index - a.index : 0) || b.storyId - a.storyId;
}

/** A running index for every story of a period. What is added goes to the story last turned to. */
export class Tallies {
  private readonly pages = new Map<number, Page>();
  private readonly outlets = new Map<string, Outlet>();
  private page = new Page();
  private firstId = -PAGE_SIZE;
  private slot = 0;

  turnTo(storyId: number): void {
    const number = Math.floor(storyId / PAGE_SIZE);
    if (number * PAGE_SIZE !== this.firstId) {
      this.page = this.pages.get(number) ?? this.addPage(number);
      this.firstId = number * PAGE_SIZE;
    }
    this.slot = (storyId - this.firstId) | 0;
  }

  addPoints(points: number): void {
    const { indexes } = this.page;
    indexes[this.slot] = (indexes[this.slot] || 0) + points;
  }

  /** Adds to what the stories are sorted by, where that is not their index. */
  addValue(amount: number): void {
    const values = (this.page.values ??= new Float64Array(PAGE_SIZE).fill(UNKNOWN));
    const sum = values[this.slot] ?? UNKNOWN;
    values[this.slot] = sum === UNKNOWN ? amount : sum + amount;
  }

  outletOf(site: string): Outlet {
    return entryOf(this.outlets, site, () => ({
      bit: this.outlets.size < OUTLET_BITS ? 1 << this.outlets.size : 0,
      stories: new Set<number>(),
    }));
  }

  /** Notes that an outlet carried the story, and tells whether that is news. */
  addOutlet({ bit, stories }: Outlet): boolean {
    if (bit === 0) return stories.size < stories.add(this.firstId + this.slot).size;
    const known = this.page.outlets[this.slot] ?? 0;
    this.page.outlets[this.slot] = known | bit;
    return (known & bit) === 0;
  }

  first(count: number, by: 'index' | 'value'): { standings: Standing[]; total: number } {
    const shortlist = new Shortlist(count, byStanding);
    let total = 0;
    for (const [number, { indexes, values }] of this.pages) {
      for (let slot = 0; slot < PAGE_SIZE; slot++) {
        const index = indexes[slot] ?? NaN;
        if (Number.isNaN(index)) continue;
        total++;
        const value = by === 'index' ? index : (values?.[slot] ?? UNKNOWN);
        if (value < (shortlist.last?.value ?? UNKNOWN)) continue;
        shortlist.offer({ storyId: number * PAGE_SIZE + slot, index, value });
      }
    }
    return { standings: shortlist.inOrder(), total };
  }

  private addPage(number: number): Page {
    return entryOf(this.pages, number, () => new Page());
  }
}
