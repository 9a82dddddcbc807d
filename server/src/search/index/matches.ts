import type { Scope } from '@newsvane/shared/api/fields';

export interface Match {
  id: number;
  time: number;
  site: string;
  score: number;
}

/** A query's matches, in columns: a common word has too many to make an object of each. */
export class Matches {
  length = 0;
  readonly ids: Float64Array;
  readonly times: Float64Array;
  readonly scores: Float64Array;
  /** Places in `siteNames`, which may hold a name more than once. */
  readonly sites: Uint32Array;

  constructor(
    capacity: number,
    readonly siteNames: readonly string[],
  ) {
    this.ids = new Float64Array(capacity);
    this.times = new Float64Array(capacity);
    this.scores = new Float64Array(capacity);
    this.sites = new Uint32Array(capacity);
  }

  static from(list: readonly Match[]): Matches {
    const siteNames = list.map(({ site }) => site);
    const matches = new Matches(list.length, siteNames);
    for (const [index, { id, time, score }] of list.entries()) matches.add(id, time, index, score);
    return matches;
  }

  add(id: number, time: number, site: number, score: number): void {
    const index = this.length++;
    this.ids[index] = id;
    this.times[index] = time;
    this.sites[index] = site;
    this.scores[index] = score;
  }

  at(index: number): Match {
    return {
      id: this.ids[index] ?? 0,
      time: this.times[index] ?? 0,
      site: this.siteNames[this.sites[index] ?? 0] ?? '',
      score: this.scores[index] ?? 0,
    };
  }

  map<T>(convert: (match: Match) => T): T[] {
    return Array.from({ length: this.length }, (_, index) => convert(this.at(index)));
  }

  /** Drops those that were published outside a scope. A copy would be megabytes of garbage. */
  narrowTo({ from, to, site: wanted }: Scope): void {
    if (!from && !to && !wanted) return;
    const [start, end] = [from?.getTime() ?? -Infinity, to?.getTime() ?? Infinity];
    const isWanted = this.siteNames.map((site) => wanted?.includes(site) ?? true);
    const { ids, times, sites, scores, length } = this;
    this.length = 0;
    for (let index = 0; index < length; index++) {
      const time = times[index] ?? 0;
      const site = sites[index] ?? 0;
      if (start <= time && time < end && isWanted[site]) {
        this.add(ids[index] ?? 0, time, site, scores[index] ?? 0);
      }
    }
  }
}
