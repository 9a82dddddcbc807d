import { withoutCredits } from '../stories/matching/credits';
import { fold } from '../text/fold';

/** How much of a body is compared. */
export const COMPARED_LENGTH = 6000;

/** A shingle is this many Chinese characters or spelled words in a row. */
const SHINGLE_LENGTH = 5;

const FIRST_HAN = 0x3400;
const NOT_SPOKEN = /[^\p{L}\p{N}]+/gu;

export interface Fingerprint {
  /** The body without credits, script, case or punctuation. */
  text: string;
  /** The title, likewise. */
  title: string;
  /** A hash of each of the body's shingles. */
  shingles: Set<number>;
}

/** Leaves a space only between spelled words and between the parts of a number. */
function plain(text: string): string {
  return fold(withoutCredits(text))
    .replaceAll(NOT_SPOKEN, ' ')
    .replaceAll(/ (?=\p{sc=Han})|(?<=\p{sc=Han}) /gu, '');
}

const mix = (hash: number, value: number): number =>
  Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);

/** A number for each Chinese character and each spelled word. */
function unitsOf(text: string): number[] {
  const units: number[] = [];
  let word = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x20 && code < FIRST_HAN) {
      word = mix(word, code);
      continue;
    }
    if (word) units.push(word);
    if (code >= FIRST_HAN) units.push(code);
    word = 0;
  }
  if (word) units.push(word);
  return units;
}

export function fingerprintOf(title: string, body: string): Fingerprint {
  const text = plain(body.slice(0, COMPARED_LENGTH));
  const units = unitsOf(text);
  const shingles = new Set<number>();
  for (let end = SHINGLE_LENGTH; end <= units.length; end++) {
    let hash = 0;
    for (let at = end - SHINGLE_LENGTH; at < end; at++) hash = mix(hash, units[at] ?? 0);
    // Integers of 30 bits are stored unboxed.
    shingles.add(hash >>> 2);
  }
  return { text, title: plain(title), shingles };
}
