import { gunzipSync, gzipSync } from 'node:zlib';
import table from './background.json' with { type: 'json' };
import { KEY_COUNT } from './terms';

// How common each term is in news at large. It does not follow the archive, so an empty database
// already knows which words matter, and an article weighs the same whenever it arrives.
// One byte a key: marks for places and dictionary words, and the share on a log scale.

const PLACE = 0x80;
const IN_DICTIONARY = 0x40;
const LEVEL = 0x3f;
const STEPS_PER_DOUBLING = 4;

/** The share of articles that a term is taken to be in when the table does not know it. */
const LEAST_SHARE = 1 / 24_000;

/** Even the commonest term keeps some weight. */
const MOST_SHARE = 0.8;

const SHARES = Array.from(
  { length: LEVEL + 1 },
  (_, level) => LEAST_SHARE * 2 ** (level / STEPS_PER_DOUBLING),
);

let levels: Uint8Array | undefined;

function levelOf(key: number): number {
  levels ??= gunzipSync(Buffer.from(table.levels, 'base64'));
  return levels[key] ?? 0;
}

/** The share of all articles that have a term. */
export function usualShare(key: number): number {
  return SHARES[levelOf(key) & LEVEL] ?? LEAST_SHARE;
}

export function usualRarity(key: number): number {
  return -Math.log(LEAST_SHARE) - ((levelOf(key) & LEVEL) * Math.LN2) / STEPS_PER_DOUBLING;
}

export function isPlace(key: number): boolean {
  return (levelOf(key) & PLACE) !== 0;
}

/** Knows only those of jieba's words that have been seen in the news. */
export function isInDictionary(key: number): boolean {
  return (levelOf(key) & IN_DICTIONARY) !== 0;
}

/** The contents of background.json. */
export function packBackground(
  shares: Map<number, number>,
  places: Set<number>,
  dictionary: Set<number>,
): typeof table {
  const packed = new Uint8Array(KEY_COUNT);
  for (const [key, share] of shares) {
    const doublings = Math.log2(Math.min(share, MOST_SHARE) / LEAST_SHARE);
    const level = Math.max(0, Math.round(doublings * STEPS_PER_DOUBLING));
    packed[key] = level | (places.has(key) ? PLACE : 0);
  }
  for (const key of dictionary) packed[key] = (packed[key] ?? 0) | IN_DICTIONARY;
  return { levels: gzipSync(packed, { level: 9 }).toString('base64') };
}
