import { contrastOf } from './contrast';
import type { Climate } from './frequencies';
import { overlapOf, type Overlap, type Profile } from './profile';

/** Stories that are less alike than this are never one. */
const LEAST_LIKENESS = 0.1;
/** Nor are stories in which this share of the pairs of reports are twins. */
const MOST_TWINS = 0.5;

export type Signals = Record<string, number>;

/** All that is known about whether two stories are one. */
export interface Evidence {
  signals: Signals;
  /** The share of their pairs of reports in which both have a text, one has, and neither has. */
  forms: [texts: number, mixed: number, headlines: number];
}

function likenessOf({ cosines: [words, pairs, characters] }: Overlap): number {
  return (words + pairs + characters) / 3;
}

function likenessSignals(a: Profile, b: Profile, overlap: Overlap, rivals: number[]): Signals {
  const [words, pairs, characters] = overlap.cosines;
  return {
    constant: 1,
    words: Math.sqrt(words),
    pairs: Math.sqrt(pairs),
    characters: Math.sqrt(characters),
    meanWords: Math.sqrt(overlap.meanCosine),
    sharedWords: Math.log1p(overlap.sharedWords) / 3,
    sharedRarity: overlap.sharedRarity,
    lesserCoverage: Math.min(...overlap.coverage),
    greaterCoverage: Math.max(...overlap.coverage),
    smallerSize: Math.log(Math.min(a.size, b.size, 12)) / 2,
    largerSize: Math.log(Math.min(Math.max(a.size, b.size), 12)) / 2,
    // Being like many stories is the mark of a template.
    crowd: Math.hypot(...rivals),
    rival: Math.max(0, ...rivals),
  };
}

function shareWithText({ sample }: Profile): number {
  return sample.filter((report) => report.hasBody).length / sample.length;
}

/** The evidence for a story being one with each of `others`; nothing where it cannot be. */
export function weighUp(
  own: Profile,
  others: Profile[],
  climate: Climate,
): (Evidence | undefined)[] {
  const compared = others.map((other) => ({ other, overlap: overlapOf(own, other, climate) }));
  const likenesses = compared.map(({ overlap }) => likenessOf(overlap));
  return compared.map(({ other, overlap }, index) => {
    if (likenessOf(overlap) < LEAST_LIKENESS) return undefined;
    const contrast = contrastOf(own, other);
    if (contrast.twins > MOST_TWINS) return undefined;
    const rivals = likenesses.toSpliced(index, 1);
    const [x, y] = [shareWithText(own), shareWithText(other)];
    return {
      signals: Object.assign(contrast, likenessSignals(own, other, overlap, rivals)),
      forms: [x * y, x + y - 2 * x * y, (1 - x) * (1 - y)],
    };
  });
}
