/** In full comparisons of two reports. */
const MOST_SAVED = 150_000;
const FOR_A_BATCH = 2000;
const FOR_A_REPORT = 8;

/** Reading this many terms takes as long as the rest of a comparison. */
const TERMS_PER_COMPARISON = 2000;

const LEAST_ROOM = 4;

/**
 * How much comparing the matcher can afford. Links may connect much of a busy day, and drawing all
 * that afresh for each batch would make an article cost more the more news there is.
 */
export class Allowance {
  private saved = MOST_SAVED;

  /** How many reports a region may take apart: comparing them all costs at most half of the savings. */
  get room(): number {
    return Math.max(LEAST_ROOM, Math.floor(Math.sqrt(this.saved)));
  }

  earn(reportCount: number): void {
    this.saved = Math.min(this.saved + FOR_A_BATCH + FOR_A_REPORT * reportCount, MOST_SAVED);
  }

  /** Most comparisons end with the terms, which show that two reports have nothing in common. */
  payFor(termCount: number, isFull: boolean): void {
    this.saved = Math.max(0, this.saved - termCount / TERMS_PER_COMPARISON - Number(isFull));
  }
}
