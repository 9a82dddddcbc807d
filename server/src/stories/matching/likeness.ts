import { contrastOf, type Contrast } from './contrast';
import { headlineOf } from './headline';
import { overlapOf, tieOf, type Overlap, type Profile } from './profile';

/** Stories that are less alike than this are never one. */
const LEAST_LIKENESS = 0.1;

/** A report with less than this share of the strongest tie to another story is unrelated to it. */
const LEAST_TIE = 0.1;

/** All that is known about whether two stories are one. */
export interface Evidence {
  signals: Record<string, number>;
  /** The share of their pairs of reports in which both have a text, one has, and neither has. */
  forms: [texts: number, mixed: number, headlines: number];
}

export function likenessOf({ cosines: [words, pairs, characters] }: Overlap): number {
  return (words + pairs + characters) / 3;
}

/** Twins share most of their words, so no amount of likeness may outweigh this. */
function areTwins({ twins, subjectsDiffer }: Contrast): boolean {
  return twins >= 0.5 || (twins > 0.2 && subjectsDiffer > 0.6);
}

/** A digest or a bare name is about many events or none, and matches only its own kind. */
function kindOf({ sample }: Profile): 'digest' | 'name' | 'event' {
  const headlines = sample.map(headlineOf);
  if (headlines.every(({ isDigest }) => isDigest)) return 'digest';
  return headlines.every(({ isBareName }) => isBareName) ? 'name' : 'event';
}

/** Only one report of `own` has to do with `other`, as when an unmarked digest mentions both. */
function hangsByOneReport(own: Profile, other: Profile): boolean {
  if (own.isSettled || own.sample.length < 2) return false;
  const ties = own.vectors.map((vector) => tieOf(vector, other));
  const strongest = Math.max(...ties);
  return ties.filter((tie) => tie >= LEAST_TIE * strongest).length === 1;
}

function shareWithText({ sample }: Profile): number {
  return sample.filter((report) => report.hasBody).length / sample.length;
}

/** The evidence for two stories being one; nothing where they cannot be. */
export function evidenceOf(a: Profile, b: Profile, crowd: number): Evidence | undefined {
  if (a.isSettled && b.isSettled) return undefined;
  const overlap = overlapOf(a, b);
  if (likenessOf(overlap) < LEAST_LIKENESS || kindOf(a) !== kindOf(b)) return undefined;
  if (hangsByOneReport(a, b) || hangsByOneReport(b, a)) return undefined;
  const contrast = contrastOf(a, b);
  if (areTwins(contrast)) return undefined;

  const [words, pairs, characters] = overlap.cosines;
  const signals = Object.assign(contrast, {
    words: Math.sqrt(words),
    pairs: Math.sqrt(pairs),
    characters: Math.sqrt(characters),
    meanWords: Math.sqrt(overlap.meanCosine),
    sharedWords: Math.log1p(overlap.sharedWords) / 3,
    containment: overlap.containment,
    smallerSize: Math.log(Math.min(a.sample.length, b.sample.length)) / 2,
    crowd,
    constant: 1,
  });
  const [x, y] = [shareWithText(a), shareWithText(b)];
  return { signals, forms: [x * y, x + y - 2 * x * y, (1 - x) * (1 - y)] };
}

/** How like `own` is to stories beyond the likeliest. A crowd of them is the mark of a template. */
export function crowdOf(own: Profile, stories: Profile[]): number {
  const likenesses = stories.map((story) => likenessOf(overlapOf(own, story)));
  return Math.hypot(...likenesses.sort((a, b) => b - a).slice(1));
}
