import type { StorySort } from '@newsvane/shared/api/stories';
import { Shortlist } from '@newsvane/shared/values/shortlist';
import { FOLLOW_UP_POINTS, OUTLET_POINTS } from './score';
import { NO_SITE } from './site-numbers';
import { NO_STORY } from './track-store';

/** Stories with neighbouring ids share a page of columns: a month has too many for an object each. */
const PAGE_SIZE = 1024;

/** So many sites get a bit for each story. Any others, which are met later, are mostly rare. */
const OUTLET_BITS = 30;

/** The value of a story for which the figure of the sort is not known. */
export const UNKNOWN = -Infinity;

class Page {
  readonly indexes = new Float64Array(PAGE_SIZE);
  readonly outlets = new Int32Array(PAGE_SIZE);
  readonly isScored = new Uint8Array(PAGE_SIZE);
  private sums: Float64Array | undefined;

  /** What the stories are sorted by, where that is not their index. */
  get values(): Float64Array {
    return (this.sums ??= new Float64Array(PAGE_SIZE).fill(UNKNOWN));
  }

  addValue(place: number, amount: number): void {
    const { values } = this;
    const sum = values[place] ?? 0;
    values[place] = sum === UNKNOWN ? amount : sum + amount;
  }
}

/** How to tell which stories a site has carried. */
interface Outlet {
  bit: number;
  /** Used when there was no bit left. */
  stories: Set<number>;
}

/** What some articles bring their stories in a period, in columns. */
export interface Contributions {
  /** How many of the rows are in use. */
  count: number;
  /** `NO_STORY` for a vacant slot, or an article that has no story yet. */
  storyIds: Float64Array;
  /** `NO_SITE` for one that was published before. */
  siteNumbers: Int32Array;
  /** From its readings. */
  points: Float64Array;
  /** In the figure of the sort, or `UNKNOWN`. */
  growth: Float64Array;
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

/** A running index for every story of a period. */
export class Tallies {
  // Both are by number, with gaps.
  private readonly pages: Page[] = [];
  private readonly outlets: Outlet[] = [];
  private outletCount = 0;

  constructor(private readonly sort: StorySort) {}

  add({ count, storyIds, siteNumbers, points, growth }: Contributions): void {
    const { pages, outlets } = this;
    const [countsArticles, countsOutlets] = [this.sort === 'articles', this.sort === 'outlets'];
    for (let row = 0; row < count; row++) {
      const storyId = storyIds[row] ?? 0;
      if (storyId === NO_STORY) continue;
      // Quicker than `Math.floor`, and right for two trillion stories.
      const number = (storyId / PAGE_SIZE) | 0;
      const place = (storyId - number * PAGE_SIZE) | 0;
      const page = pages[number] ?? this.addPage(number);
      let earned = points[row] ?? 0;

      const site = siteNumbers[row] ?? 0;
      if (site !== NO_SITE) {
        const { bit, stories } = outlets[site] ?? this.addOutlet(site);
        const known = page.outlets[place] ?? 0;
        page.outlets[place] = known | bit;
        const isNew = bit ? (known & bit) === 0 : stories.size < stories.add(storyId).size;
        earned += FOLLOW_UP_POINTS + Number(isNew) * (OUTLET_POINTS - FOLLOW_UP_POINTS);
        if (countsArticles || (countsOutlets && isNew)) page.addValue(place, 1);
      }
      if (growth[row] !== UNKNOWN) page.addValue(place, growth[row] ?? 0);
      page.indexes[place] = (page.indexes[place] ?? 0) + earned;
      page.isScored[place] = 1;
    }
  }

  first(count: number): { standings: Standing[]; total: number } {
    const shortlist = new Shortlist(count, byStanding);
    let total = 0;
    this.pages.forEach((page, number) => {
      const { indexes, isScored } = page;
      const values = this.sort === 'index' ? indexes : page.values;
      let least = shortlist.last?.value ?? UNKNOWN;
      for (let place = 0; place < PAGE_SIZE; place++) {
        if (isScored[place] === 0) continue;
        total++;
        if ((values[place] ?? 0) < least) continue;
        const storyId = number * PAGE_SIZE + place;
        shortlist.offer({ storyId, index: indexes[place] ?? 0, value: values[place] ?? 0 });
        least = shortlist.last?.value ?? UNKNOWN;
      }
    });
    return { standings: shortlist.inOrder(), total };
  }

  private addPage(number: number): Page {
    return (this.pages[number] = new Page());
  }

  private addOutlet(site: number): Outlet {
    const bit = this.outletCount < OUTLET_BITS ? 1 << this.outletCount++ : 0;
    return (this.outlets[site] = { bit, stories: new Set() });
  }
}
