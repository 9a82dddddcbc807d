import { CUE_COUNT, cuesOf } from './cues';
import { dayOf, REACH_DAYS } from './days';
import { Postings, withRoom } from './postings';
import type { Report } from './report';
import { KEY_COUNT, keyIn, MOST_VALUE, toEntry, valueIn } from './terms';

/** Reports whose cues have less of a cosine than this are not worth comparing. */
const LEAST_COSINE = 0.05;
/** Two texts have more words to share by chance. */
const LEAST_TEXT_COSINE = 0.15;
/** In a flood of like reports, a search reads only the latest so many under a cue. */
const MOST_READ = 500;
/** Then it reads a few from before its own, or a batch of them would hide the story they are of. */
const EARLIER_READ = 24;

/** The day of a report that is gone. */
const NEVER = -(2 ** 30);

/**
 * An inverted index that finds the reports near one in time and in words. Nearness is mutual, and
 * depends on the two reports alone.
 */
export class Neighbourhood {
  /** Each report has a slot in the arrays that follow. */
  private readonly slots = new Map<Report, number>();
  private readonly reports: (Report | undefined)[] = [];
  private days: Int32Array = new Int32Array();
  private cues: Int32Array = new Int32Array();
  /** With the cues of the report being searched for. All 0 between searches. */
  private products: Int32Array = new Int32Array();
  /** For each cue, entries of a slot and the weight that it has there. */
  private readonly postings = new Postings(KEY_COUNT);

  /** Removed reports included, until the index is built anew. */
  get size(): number {
    return this.reports.length;
  }

  add(report: Report): void {
    const slot = this.reports.push(report) - 1;
    this.slots.set(report, slot);
    this.days = withRoom(this.days, this.size);
    this.cues = withRoom(this.cues, this.size * CUE_COUNT);
    this.products = withRoom(this.products, this.size);
    this.days[slot] = dayOf(report.time);
    const cues = cuesOf(report.vector);
    this.cues.set(cues, slot * CUE_COUNT);
    for (const cue of cues) this.postings.push(keyIn(cue), toEntry(slot, valueIn(cue)));
  }

  /** Says whether it was there. */
  remove(report: Report): boolean {
    const slot = this.slots.get(report);
    if (slot === undefined) return false;
    this.reports[slot] = undefined;
    this.days[slot] = NEVER;
    return this.slots.delete(report);
  }

  /** The nearest first. */
  near(report: Report): Report[] {
    const own = this.slots.get(report);
    if (own === undefined) return [];
    const found: { other: Report; cosine: number }[] = [];
    for (const slot of this.multiply(own)) {
      const cosine = (this.products[slot] ?? 0) / MOST_VALUE ** 2;
      this.products[slot] = 0;
      const other = cosine >= LEAST_COSINE && slot !== own && this.reports[slot];
      if (!other) continue;
      const areTexts = report.hasBody && other.hasBody;
      if (!areTexts || cosine >= LEAST_TEXT_COSINE) found.push({ other, cosine });
    }
    return found.sort((a, b) => b.cosine - a.cosine).map(({ other }) => other);
  }

  /** Fills in the product of a slot's cues with those of others in reach, and says which. */
  private multiply(own: number): number[] {
    const { cues, days, postings, products } = this;
    const { lists } = postings;
    const day = days[own] ?? 0;
    const touched: number[] = [];
    for (let index = own * CUE_COUNT; index < (own + 1) * CUE_COUNT; index++) {
      const cue = cues[index] ?? 0;
      const place = postings.placeOf(keyIn(cue));
      let unread = MOST_READ + EARLIER_READ;
      for (let at = place + (lists[place] ?? 0); at > place && unread > 0; at--) {
        const slot = keyIn(lists[at] ?? 0);
        if (unread <= EARLIER_READ && slot >= own) continue;
        const product = valueIn(cue) * valueIn(lists[at] ?? 0);
        if (product === 0 || Math.abs((days[slot] ?? NEVER) - day) > REACH_DAYS) continue;
        if (products[slot] === 0) touched.push(slot);
        products[slot] = (products[slot] ?? 0) + product;
        unread--;
      }
    }
    return touched;
  }
}
