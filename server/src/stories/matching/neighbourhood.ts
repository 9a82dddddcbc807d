import { usualShare } from './background';
import { dayOf, REACH_DAYS } from './days';
import type { Report } from './report';
import { CHARACTER, keyIn, KEY_COUNT, kindOf, KINDS, MOST_VALUE, toEntry, valueIn } from './terms';

/** A report finds others, and is found, by this many of its weightiest terms: its cues. */
const CUES = 32;
/** A term that more of all articles have is no cue. */
const MOST_SHARE = 0.03;
/** Reports whose cues have less of a cosine than this are not worth comparing. */
const LEAST_COSINE = 0.05;
/** Two texts have more words to share by chance. */
const LEAST_TEXT_COSINE = 0.15;
/** In a flood of like reports, a search reads only the latest so many under a cue. */
const MOST_READ = 500;

/** A cue's key and weight, and the place of the cue before it with that key. */
const [ENTRY, PREVIOUS, FIELDS] = [0, 1, 2];
/** The day of a report that is gone. */
const NEVER = -(2 ** 31);

const tally = new Uint16Array(MOST_VALUE + 1);

/** Scaled to length 1 among themselves. */
function cuesOf({ vector }: Report): number[] {
  const candidates: number[] = [];
  let weight = 0;
  for (const entry of vector) {
    if (kindOf(keyIn(entry)) === CHARACTER) break;
    if (usualShare(keyIn(entry)) > MOST_SHARE) continue;
    candidates.push(entry);
    tally[valueIn(entry)] = (tally[valueIn(entry)] ?? 0) + 1;
    weight = Math.max(weight, valueIn(entry));
  }
  let room = CUES;
  for (; weight > 0 && (tally[weight] ?? 0) < room; weight--) room -= tally[weight] ?? 0;
  tally.fill(0);
  const cues = candidates.filter(
    (entry) => valueIn(entry) > weight || (valueIn(entry) === weight && room-- > 0),
  );
  const length = Math.sqrt(cues.reduce((sum, entry) => sum + valueIn(entry) ** 2, 0)) || 1;
  return cues.map((entry) =>
    toEntry(keyIn(entry), Math.ceil((valueIn(entry) * MOST_VALUE) / length)),
  );
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(2 * array.length);
  larger.set(array);
  return larger;
}

/**
 * An inverted index that finds the reports near one in time and in words. Nearness is mutual, and
 * depends on the two reports alone.
 */
export class Neighbourhood {
  /** Each report has a slot, from 1 on, and with it `CUES` places for its cues. */
  private readonly slots = new Map<Report, number>();
  private readonly reports: (Report | undefined)[] = [undefined];
  private days: Int32Array = new Int32Array(2);
  private products: Int32Array = new Int32Array(2);
  private cues: Int32Array = new Int32Array(2 * CUES * FIELDS);
  /** For each key, the place of the latest cue with it, or 0. */
  private readonly latest = new Int32Array((KEY_COUNT / KINDS.length) * CHARACTER);

  /** Removed reports included, until the index is built anew. */
  get size(): number {
    return this.reports.length - 1;
  }

  add(report: Report): void {
    const slot = this.reports.push(report) - 1;
    if (slot === this.days.length) {
      this.days = doubled(this.days);
      this.products = doubled(this.products);
      this.cues = doubled(this.cues);
    }
    this.slots.set(report, slot);
    this.days[slot] = dayOf(report.time);
    let place = slot * CUES;
    for (const entry of cuesOf(report)) {
      this.cues[place * FIELDS + ENTRY] = entry;
      this.cues[place * FIELDS + PREVIOUS] = this.latest[keyIn(entry)] ?? 0;
      this.latest[keyIn(entry)] = place++;
    }
  }

  /** Says whether it was there. */
  remove(report: Report): boolean {
    const slot = this.slots.get(report) ?? 0;
    this.reports[slot] = undefined;
    this.days[slot] = NEVER;
    return this.slots.delete(report);
  }

  /** The nearest first. */
  near(report: Report): Report[] {
    const own = this.slots.get(report) ?? 0;
    const touched = this.multiply(own);
    const { products, reports } = this;
    const found = touched.filter((slot) => {
      const cosine = (products[slot] ?? 0) / MOST_VALUE ** 2;
      if (slot === own || cosine < LEAST_COSINE) return false;
      return cosine >= LEAST_TEXT_COSINE || !report.hasBody || !reports[slot]?.hasBody;
    });
    found.sort((a, b) => (products[b] ?? 0) - (products[a] ?? 0));
    for (const slot of touched) products[slot] = 0;
    return found.map((slot) => reports[slot]).filter((other) => other !== undefined);
  }

  /** Fills in the product of a slot's cues with those of others in reach, and says which. */
  private multiply(own: number): number[] {
    const { cues, days, latest, products } = this;
    const day = days[own] ?? 0;
    const touched: number[] = [];
    for (let cue = own * CUES; cue < (own + 1) * CUES; cue++) {
      const entry = cues[cue * FIELDS + ENTRY] ?? 0;
      if (valueIn(entry) === 0) continue;
      let place = latest[keyIn(entry)] ?? 0;
      for (let read = 0; place > 0 && read < MOST_READ;) {
        const slot = Math.floor(place / CUES);
        const product = valueIn(entry) * valueIn(cues[place * FIELDS + ENTRY] ?? 0);
        if (product > 0 && Math.abs((days[slot] ?? NEVER) - day) <= REACH_DAYS) {
          if (products[slot] === 0) touched.push(slot);
          products[slot] = (products[slot] ?? 0) + product;
          read++;
        }
        place = cues[place * FIELDS + PREVIOUS] ?? 0;
      }
    }
    return touched;
  }
}
