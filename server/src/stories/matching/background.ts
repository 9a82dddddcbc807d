import { gunzipSync, gzipSync } from 'node:zlib';
import table from './background.json' with { type: 'json' };
import { KEY_COUNT } from './terms';

// How common each term is in news at large, so that an empty database already knows which words
// matter. One byte a key: a mark for place names, and the share of articles on a log scale.

const PLACE = 0x80;
const STEPS_PER_DOUBLING = 4;

/** The share of articles that a term is taken to be in when the table does not know it. */
const LEAST_SHARE = 1 / 24_000;

const SHARES = Array.from(
  { length: PLACE },
  (_, level) => LEAST_SHARE * 2 ** (level / STEPS_PER_DOUBLING),
);

let levels: Uint8Array | undefined;

function levelOf(key: number): number {
  levels ??= gunzipSync(Buffer.from(table.levels, 'base64'));
  return levels[key] ?? 0;
}

/** The share of all articles that have a term. */
export function usualShare(key: number): number {
  return SHARES[levelOf(key) & ~PLACE] ?? LEAST_SHARE;
}

export function usualRarity(key: number): number {
  return -Math.log(LEAST_SHARE) - ((levelOf(key) & ~PLACE) * Math.LN2) / STEPS_PER_DOUBLING;
}

export function isPlace(key: number): boolean {
  return (levelOf(key) & PLACE) !== 0;
}

/** The contents of background.json. */
export function packBackground(shares: Map<number, number>, places: Set<number>): typeof table {
  const packed = new Uint8Array(KEY_COUNT);
  for (const [key, share] of shares) {
    const level = Math.max(0, Math.round(Math.log2(share / LEAST_SHARE) * STEPS_PER_DOUBLING));
    packed[key] = level | (places.has(key) ? PLACE : 0);
  }
  return { levels: gzipSync(packed, { level: 9 }).toString('base64') };
}
