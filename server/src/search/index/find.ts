import { isInTitle, tallyOf, type Catalogue, type Postings } from './segment';
import { keysOf } from './symbols';

/** A segment with the postings that a query needs at hand. */
export interface OpenSegment {
  catalogue: Catalogue;
  postingsOf: (key: number) => Postings;
  /** The ids of the articles whose entries here are out of date. */
  struck: ReadonlySet<number>;
}

/** Those of `starts` that have one of `positions` at `offset` after them. Overwrites `starts`. */
function followedBy(starts: Uint32Array, positions: Uint32Array, offset: number): Uint32Array {
  let kept = 0;
  for (let index = 0, other = 0; index < starts.length; index++) {
    const start = starts[index] ?? 0;
    while (other < positions.length && (positions[other] ?? 0) < start + offset) other++;
    if (positions[other] === start + offset) starts[kept++] = start;
  }
  return starts.subarray(0, kept);
}

function tallyPositions({ starts, titleLengths }: Catalogue, positions: Uint32Array): Uint32Array {
  const tallies = new Uint32Array(titleLengths.length);
  for (let index = 0, article = 0; index < positions.length; index++) {
    const position = positions[index] ?? 0;
    while ((starts[article + 1] ?? Infinity) <= position) article++;
    const inTitle = position - (starts[article] ?? 0) < (titleLengths[article] ?? 0);
    const before = tallies[article] ?? 0;
    tallies[article] = before + tallyOf(1, inTitle && before === 0);
  }
  return tallies;
}

function tallyPattern({ catalogue, postingsOf }: OpenSegment, pattern: Uint16Array): Uint32Array {
  const [first, ...others] = keysOf(pattern);
  const postings = first && postingsOf(first.key);
  if (!postings || pattern.length === 1) {
    const tallies = new Uint32Array(catalogue.ids.length);
    postings?.places.forEach((article, index) => (tallies[article] = postings.tallies[index] ?? 0));
    return tallies;
  }
  let starts = postings.places;
  for (const { key, offset } of others) {
    if (starts.length > 0) starts = followedBy(starts, postingsOf(key).places, offset);
  }
  return tallyPositions(catalogue, starts);
}

/** For each article of the segment, the tally of a pattern in it: 0 if it has none. */
export function findPattern(
  segment: OpenSegment,
  pattern: Uint16Array,
  onlyInTitle: boolean,
): Uint32Array {
  const tallies = tallyPattern(segment, pattern);
  return onlyInTitle ? tallies.map((tally) => (isInTitle(tally) ? tally : 0)) : tallies;
}
