import { contrastOf } from './contrast';
import { headlineOf } from './headline';
import type { Signals } from './model';
import type { Report } from './report';
import { overlapOf, type Overlap } from './vector';

/** Reports whose mean cosine is less than this have nothing to do with each other. */
const LEAST_LIKENESS = 0.1;

export interface Comparison {
  cosines: Overlap['cosines'];
  signals: Signals;
}

export type Comparer = typeof compare;

/** All that is known about whether two reports are of one event; nothing if they cannot be. */
export function compare(a: Report, b: Report): Comparison | undefined {
  const { cosines, sharedWords, containment } = overlapOf(a.vector, b.vector);
  const [words, pairs, characters] = cosines;
  if ((words + pairs + characters) / 3 < LEAST_LIKENESS) return undefined;
  // A digest or a bare name is about many events or none, and matches only its own kind.
  if (headlineOf(a).kind !== headlineOf(b).kind) return undefined;

  const signals = contrastOf(a, b);
  signals.words = Math.sqrt(words);
  signals.pairs = Math.sqrt(pairs);
  signals.characters = Math.sqrt(characters);
  signals.sharedWords = Math.log1p(sharedWords) / 3;
  // One rare name can carry the cosines of two short reports.
  signals.oneSharedWord = Number(sharedWords <= 1);
  signals.containment = containment;
  signals.constant = 1;
  return { cosines, signals };
}
