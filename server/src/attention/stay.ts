import type { LIST_FIGURES } from '@newsvane/shared/api/figures';
import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import { heatOf, rankOf, timeOf, type Listing } from './runs';

/** A place on a list is taken to last this long, unless the next sighting follows soon. */
export const PLACE_LASTS = HOUR;
const LONGEST_BRIDGED_GAP = 90 * MINUTE;

export type ListFigure = (typeof LIST_FIGURES)[number];

/** What a place is worth beside the first: a half for the fourth, a fifth for the 25th. */
function worthOf(rank: number): number {
  return 1 / Math.sqrt(Math.max(rank, 1));
}

/** An article's place on a list, from one sighting on. A long pass reads them all into one object. */
export class Stay {
  from = 0;
  to = 0;
  rank: number | null = null;
  heat: number | null = null;
  /** A list is in order of heat, so heat counts only where there is no rank. */
  figure: ListFigure = 'rank';
  /** What it adds to that figure. */
  amount = 0;

  read(listing: Listing, sighting: number): this {
    const from = timeOf(listing, sighting);
    const isBridged =
      sighting + 1 < listing.length && timeOf(listing, sighting + 1) - from <= LONGEST_BRIDGED_GAP;
    const to = isBridged ? timeOf(listing, sighting + 1) : from + PLACE_LASTS;
    const rank = (this.rank = rankOf(listing, sighting));
    const heat = (this.heat = heatOf(listing, sighting));
    this.from = from;
    this.to = to;
    this.figure = rank === null ? 'heat' : 'rank';
    this.amount =
      rank === null ? ((heat ?? 0) * (to - from)) / HOUR : (worthOf(rank) * (to - from)) / SECOND;
    return this;
  }
}

export function staysOf(listing: Listing): Stay[] {
  return Array.from({ length: listing.length }, (_, sighting) =>
    new Stay().read(listing, sighting),
  );
}
