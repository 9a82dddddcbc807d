/** In symbols: some 3,500 articles. A much larger one takes too much memory to build. */
export const FULL_SIZE = 4_000_000;
/** From this size a segment is never merged. */
const LASTING_SIZE = FULL_SIZE / 2;

const MERGED_AT_ONCE = 8;

export interface SegmentSize {
  id: number;
  size: number;
}

/** A small remainder joins a full segment, since alone it would soon be merged and indexed again. */
export function endsSegment(size: number, expectedRemainder: number): boolean {
  if (expectedRemainder === 0 || size >= FULL_SIZE + LASTING_SIZE) return true;
  return size >= FULL_SIZE && expectedRemainder >= LASTING_SIZE;
}

/**
 * The segments to rebuild as one, if any. Only those of a like size merge, so an article is indexed
 * a few times in all however large the archive grows, and a query meets few small segments.
 */
export function planMerge(segments: readonly SegmentSize[]): number[] {
  const tiers = new Map<number, SegmentSize[]>();
  for (const segment of segments) {
    if (segment.size >= LASTING_SIZE) continue;
    const tier = Math.floor(Math.log(segment.size) / Math.log(MERGED_AT_ONCE));
    const members = [...(tiers.get(tier) ?? []), segment];
    const size = members.reduce((sum, member) => sum + member.size, 0);
    if (members.length === MERGED_AT_ONCE || size >= FULL_SIZE) return members.map(({ id }) => id);
    tiers.set(tier, members);
  }
  return [];
}
