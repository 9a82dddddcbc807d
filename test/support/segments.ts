import { tallyInPostings } from '../../server/src/search/index/find';
import type { OpenSegment } from '../../server/src/search/index/open';
import { blockOf, type BuiltSegment } from '../../server/src/search/index/segment';

/** Opens a segment that is whole in memory. */
export function openBuilt({ catalogue, postings }: BuiltSegment): OpenSegment {
  function blockFor(key: number): Uint8Array[] {
    const { start, end } = blockOf(catalogue, key);
    return [postings.subarray(start, end)];
  }
  return {
    listing: catalogue,
    tally: (pattern) => tallyInPostings(catalogue, blockFor, pattern),
    struck: new Set(),
  };
}
