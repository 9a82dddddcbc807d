import { postingsIn, tallyOf, type Catalogue, type Listing } from './segment';
import { keysOf } from './symbols';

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

/** For each article, the tally of those of the ascending `positions` that fall in it. */
export function tallyPositions(
  { starts, titleLengths }: Listing,
  positions: Uint32Array,
): Uint32Array {
  const tallies = new Uint32Array(titleLengths.length);
  for (let next = 0, article = 0; next < positions.length;) {
    const first = next;
    const position = positions[first] ?? 0;
    while ((starts[article + 1] ?? Infinity) <= position) article++;
    const end = starts[article + 1] ?? Infinity;
    while (next < positions.length && (positions[next] ?? 0) < end) next++;
    const inTitle = position - (starts[article] ?? 0) < (titleLengths[article] ?? 0);
    tallies[article] = tallyOf(next - first, inTitle);
  }
  return tallies;
}

/** For each article, the tally of a pattern in it. `bytesOf` gives the block of a key. */
export function tallyInPostings(
  catalogue: Catalogue,
  bytesOf: (key: number) => Uint8Array,
  pattern: Uint16Array,
): Uint32Array {
  const [first, ...others] = keysOf(pattern);
  if (!first) return new Uint32Array(catalogue.ids.length);
  const { places, tallies } = postingsIn(catalogue, bytesOf(first.key), first.key);
  if (pattern.length === 1) {
    const byArticle = new Uint32Array(catalogue.ids.length);
    places.forEach((article, index) => (byArticle[article] = tallies[index] ?? 0));
    return byArticle;
  }
  let starts = places;
  for (const { key, offset } of others) {
    if (starts.length === 0) break;
    starts = followedBy(starts, postingsIn(catalogue, bytesOf(key), key).places, offset);
  }
  return tallyPositions(catalogue, starts);
}
