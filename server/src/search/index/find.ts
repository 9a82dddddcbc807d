import { isInTitle, occurrencesIn, tallyOf, type Catalogue } from './segment';
import { keysOf } from './symbols';
import { VarintReader } from './varint';

/** A segment with the postings that a query needs at hand. */
export interface OpenSegment {
  catalogue: Catalogue;
  postingsOf: (key: number) => Uint8Array;
  /** The ids of the articles whose entries here are out of date. */
  struck: ReadonlySet<number>;
}

/** Walks a key's postings article by article. */
class Cursor {
  article = 0;
  tally = 0;
  private unread = 0;
  private readonly reader: VarintReader;

  constructor(
    postings: Uint8Array,
    private readonly hasPositions: boolean,
    /** Of the key in the pattern. */
    private readonly offset: number,
  ) {
    this.reader = new VarintReader(postings);
    this.advance();
  }

  advance(): void {
    this.reader.skip(this.unread);
    this.article += this.reader.isDone ? Infinity : this.reader.read();
    this.tally = this.reader.read();
    this.unread = this.hasPositions ? occurrencesIn(this.tally) : 0;
  }

  /** Where the pattern would start in this article, among the `candidates` if there are any yet. */
  starts(candidates?: number[]): number[] {
    const starts: number[] = [];
    let index = 0;
    for (let start = -this.offset; this.unread > 0; this.unread--) {
      start += this.reader.read();
      while (candidates && (candidates[index] ?? Infinity) < start) index++;
      if (!candidates || candidates[index] === start) starts.push(start);
    }
    return starts;
  }
}

function tallyOfPhrase(lead: Cursor, others: Cursor[], titleLength: number): number {
  for (const cursor of others) {
    while (cursor.article < lead.article) cursor.advance();
    if (cursor.article > lead.article) return 0;
  }
  let starts = lead.starts();
  for (const cursor of others) starts = cursor.starts(starts);
  return tallyOf(starts.length, (starts[0] ?? Infinity) < titleLength);
}

/** For each article of the segment, the tally of a pattern in it: 0 if it has none. */
export function findPattern(
  { catalogue, postingsOf }: OpenSegment,
  pattern: Uint16Array,
  onlyInTitle: boolean,
): Uint32Array {
  const tallies = new Uint32Array(catalogue.ids.length);
  // The rarest key leads, so that the others' positions are mostly skipped.
  const [lead, ...others] = keysOf(pattern)
    .map(({ key, offset }) => ({ postings: postingsOf(key), offset }))
    .sort((a, b) => a.postings.length - b.postings.length)
    .map(({ postings, offset }) => new Cursor(postings, pattern.length > 1, offset));

  for (; lead && lead.article < Infinity; lead.advance()) {
    const tally =
      others.length === 0
        ? lead.tally
        : tallyOfPhrase(lead, others, catalogue.titleLengths[lead.article] ?? 0);
    if (!onlyInTitle || isInTitle(tally)) tallies[lead.article] = tally;
  }
  return tallies;
}
