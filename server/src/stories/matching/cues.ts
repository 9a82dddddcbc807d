import { usualShare } from './background';
import { CHARACTER, keyIn, kindOf, MOST_VALUE, toEntry, valueIn } from './terms';
import type { Vector } from './vector';

/** A report finds others, and is found, by this many of its weightiest terms: its cues. */
export const CUE_COUNT = 32;
/** A term that more of all articles have is no cue. */
const MOST_SHARE = 0.03;

/** How many candidates have each weight, which finds the weightiest without sorting. */
const tally = new Uint16Array(MOST_VALUE + 1);

/** A vector's cues as entries, scaled to length 1 among themselves. */
export function cuesOf(vector: Vector): number[] {
  const candidates: number[] = [];
  let least = 0;
  for (let index = 0; index < vector.length; index++) {
    const entry = vector[index] ?? 0;
    if (kindOf(keyIn(entry)) === CHARACTER) break;
    if (usualShare(keyIn(entry)) > MOST_SHARE) continue;
    // As a signed integer it is stored unboxed.
    candidates.push(entry | 0);
    tally[valueIn(entry)] = (tally[valueIn(entry)] ?? 0) + 1;
    least = Math.max(least, valueIn(entry));
  }
  let room = CUE_COUNT;
  for (; least > 0 && (tally[least] ?? 0) < room; least--) room -= tally[least] ?? 0;
  tally.fill(0);

  const cues = candidates.filter(
    (entry) => valueIn(entry) > least || (valueIn(entry) === least && room-- > 0),
  );
  const scale = MOST_VALUE / Math.sqrt(cues.reduce((sum, entry) => sum + valueIn(entry) ** 2, 0));
  return cues.map((entry) => toEntry(keyIn(entry), Math.round(valueIn(entry) * scale)));
}
