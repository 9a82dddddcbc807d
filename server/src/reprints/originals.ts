import type { Fingerprint } from './fingerprint';
import { shareOnlyTemplate } from './template';

/** The share of an article's shingles that must come from another for it to be a reprint. */
const LEAST_OVERLAP = 0.6;

/** Anyone reporting the same fact may write a sentence or two alike. */
const LEAST_SHINGLES = 50;

/** One shingle in this many is indexed, which is plenty to find a text that shares most of them. */
const INDEXED_ONE_IN = 4;

/** How many of the texts that share the most are compared in full. */
const CANDIDATES = 5;

export interface Match {
  originalId: number;
  /** The share of the reprint's text that comes from the original. */
  overlap: number;
}

interface Original {
  id: number;
  fingerprint: Fingerprint;
}

/** Takes articles from the earliest on, and tells which of them reprint one that came before. */
export class Originals {
  private readonly index = new Map<number, Original[]>();

  /** Returns what the article reprints. If nothing, later ones may be reprints of it. */
  add(id: number, fingerprint: Fingerprint): Match | undefined {
    if (fingerprint.shingles.size < LEAST_SHINGLES) return undefined;
    const keys = [...fingerprint.shingles].filter((shingle) => shingle % INDEXED_ONE_IN === 0);
    for (const original of this.candidatesFor(keys)) {
      const overlap = overlapOf(fingerprint, original.fingerprint);
      if (overlap >= LEAST_OVERLAP && !shareOnlyTemplate(fingerprint, original.fingerprint)) {
        return { originalId: original.id, overlap };
      }
    }

    const original = { id, fingerprint };
    for (const key of keys) {
      const holders = this.index.get(key);
      if (holders) holders.push(original);
      else this.index.set(key, [original]);
    }
    return undefined;
  }

  private candidatesFor(keys: number[]): Original[] {
    const hits = new Map<Original, number>();
    for (const key of keys) {
      for (const holder of this.index.get(key) ?? []) hits.set(holder, (hits.get(holder) ?? 0) + 1);
    }
    return [...hits]
      .filter(([, count]) => count >= (keys.length * LEAST_OVERLAP) / 2)
      .sort(([, a], [, b]) => b - a)
      .slice(0, CANDIDATES)
      .map(([original]) => original);
  }
}

function overlapOf(copy: Fingerprint, original: Fingerprint): number {
  let shared = 0;
  for (const shingle of copy.shingles) if (original.shingles.has(shingle)) shared++;
  return shared / copy.shingles.size;
}
