import type { Query } from '@newsvane/shared/query/query';
import { fold, foldedCodes } from '../text/fold';

const NEEDLE_LENGTH = 2;
const HASH_BITS = 16;
const NONE = -1;

function longest(texts: string[]): string {
  return texts.reduce((best, text) => (text.length > best.length ? text : best), '');
}

function shortestLength(needles: string[]): number {
  return Math.min(...needles.map(({ length }) => length));
}

/** Folded texts of which every match holds at least one. Nothing when there are none to name. */
function needlesOf(query: Query): string[] | undefined {
  if (query.kind === 'term') {
    const needle = longest(fold(query.text).split(/[\s\ufffe\uffff]/));
    return needle.length >= NEEDLE_LENGTH ? [needle] : undefined;
  }
  if (query.kind !== 'group') return undefined;
  const ofParts = query.parts.map(needlesOf).filter((needles) => needles !== undefined);
  if (query.least < query.parts.length) {
    return ofParts.length === query.parts.length ? ofParts.flat() : undefined;
  }
  // Any one part would do, and a longer text is likely to be rarer.
  return ofParts.toSorted((a, b) => shortestLength(b) - shortestLength(a))[0];
}

function hashOf(first: number, second: number): number {
  return Math.imul((first << 16) | second, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** Folds as it compares, since nearly every comparison ends within three characters. */
function standsAt(needle: string, text: string, start: number, codes: Uint16Array): boolean {
  if (start + needle.length > text.length) return false;
  // From the end: the beginning is known to be likely.
  for (let index = needle.length - 1; index >= 0; index--) {
    if (codes[text.charCodeAt(start + index)] !== needle.charCodeAt(index)) return false;
  }
  return true;
}

/** Tells in one pass over a text which queries could match it, however many there are. */
export class Sieve<Entry extends { query: Query }> {
  /** Chains of the needles whose first two characters have the same hash. */
  private readonly needles: { needle: string; entry: Entry; next: number }[] = [];
  private readonly firstOfHash = new Int32Array(2 ** HASH_BITS).fill(NONE);
  private readonly unsifted: Entry[] = [];

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const needles = needlesOf(entry.query);
      if (!needles) this.unsifted.push(entry);
      for (const needle of needles ?? []) {
        const hash = hashOf(needle.charCodeAt(0), needle.charCodeAt(1));
        const next = this.firstOfHash[hash] ?? NONE;
        this.firstOfHash[hash] = this.needles.push({ needle, entry, next }) - 1;
      }
    }
  }

  candidatesFor(...texts: string[]): Set<Entry> {
    const candidates = new Set(this.unsifted);
    for (const text of texts) this.sift(text, candidates);
    return candidates;
  }

  private sift(text: string, candidates: Set<Entry>): void {
    const { firstOfHash, needles } = this;
    const codes = foldedCodes();
    for (let index = 0, previous = 0; index < text.length; index++) {
      const code = codes[text.charCodeAt(index)] ?? 0;
      let place = index > 0 ? (firstOfHash[hashOf(previous, code)] ?? NONE) : NONE;
      previous = code;
      while (place !== NONE) {
        const link = needles[place];
        if (link && standsAt(link.needle, text, index - 1, codes)) candidates.add(link.entry);
        place = link?.next ?? NONE;
      }
    }
  }
}
