import type { Query } from '@newsvane/shared/query/query';
import { entryOf } from '@newsvane/shared/values/collections';
import { fold } from '../../text/fold';

const NEEDLE_LENGTH = 2;
const HASH_BITS = 16;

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

function pairAt(text: string, index: number): number {
  return (text.charCodeAt(index) << 16) | text.charCodeAt(index + 1);
}

function hashOf(pair: number): number {
  return Math.imul(pair, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** Tells in one pass over a text which queries could match it, however many there are. */
export class Sieve<Entry extends { query: Query }> {
  private readonly byPair = new Map<number, { needle: string; entry: Entry }[]>();
  /** Spares most pairs the search in the map. */
  private readonly mayStart = new Uint8Array(2 ** HASH_BITS);
  private readonly unsifted: Entry[] = [];

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const needles = needlesOf(entry.query);
      if (!needles) this.unsifted.push(entry);
      for (const needle of needles ?? []) {
        entryOf(this.byPair, pairAt(needle, 0), () => []).push({ needle, entry });
        this.mayStart[hashOf(pairAt(needle, 0))] = 1;
      }
    }
  }

  candidatesFor(text: string): Set<Entry> {
    const folded = fold(text);
    const candidates = new Set(this.unsifted);
    for (let index = 0; index < folded.length - 1; index++) {
      const pair = pairAt(folded, index);
      const starting = this.mayStart[hashOf(pair)] === 1 && this.byPair.get(pair);
      if (!starting) continue;
      for (const { needle, entry } of starting) {
        if (folded.startsWith(needle, index)) candidates.add(entry);
      }
    }
    return candidates;
  }
}
