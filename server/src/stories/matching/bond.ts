import { areOnlyBridged, type Pair } from './bridges';
import type { Draft } from './group';
import { chanceOf, THRESHOLD, type Judge, type Signals } from './model';
import type { Comparer } from './pairs';
import type { Report } from './report';

/** The log odds that stand for a pair of reports with nothing in common, and the least for any. */
const UNRELATED = -7;
/** Sets of reports are not compared unless one of their pairs has these log odds. */
const LEAST_BEST = -3;
/** Log odds beyond these say nothing more. */
const CERTAIN = 5;
/** Beyond this many reports, a story's size says nothing more. */
const LARGE = 12;
/** Pieces with more related pairs than this are not searched for digests. */
const MOST_PAIRS = 100;

/** A piece of a story, at one end of a bond. */
export interface Side extends Draft {
  /** The sum of the cosines of all pairs of its reports: the squared length of their sum. */
  square: number;
  headlines: number;
}

/** Sums over the pairs of reports between two pieces, so that a union's bond is a sum of bonds. */
export class Bond {
  /** Above `UNRELATED`. */
  odds = 0;
  chance = 0;
  bestOdds = UNRELATED;
  cosines = 0;
  twins = 0;
  subjectsDiffer = 0;
  score = 0;

  /** The reports that are in every one of its related pairs. */
  hubs: Report[];
  /** Those pairs, while they are few. */
  pairs: Pair[] | undefined;

  constructor(pair?: Pair) {
    this.hubs = pair ?? [];
    this.pairs = pair && [pair];
  }

  add(other: Bond): void {
    if (this.hubs.length > 0) this.hubs = this.hubs.filter((hub) => other.hubs.includes(hub));
    if (this.pairs && other.pairs && this.pairs.length + other.pairs.length <= MOST_PAIRS) {
      this.pairs.push(...other.pairs);
    } else {
      this.pairs = undefined;
    }
    this.odds += other.odds;
    this.chance += other.chance;
    this.bestOdds = Math.max(this.bestOdds, other.bestOdds);
    this.cosines += other.cosines;
    this.twins += other.twins;
    this.subjectsDiffer += other.subjectsDiffer;
  }
}

export function bondOf(a: Report, b: Report, judge: Judge, compare: Comparer): Bond | undefined {
  const comparison = compare(a, b);
  if (!comparison) return undefined;
  const { signals, cosines } = comparison;
  const odds = Math.max(judge.pair(signals, a, b), UNRELATED);
  const bond = new Bond([a, b]);
  bond.odds = odds - UNRELATED;
  bond.twins = signals.twins ?? 0;
  bond.chance = bond.twins ? 0 : chanceOf(odds);
  bond.bestOdds = bond.twins ? UNRELATED : odds;
  bond.cosines = (cosines[0] + cosines[1] + cosines[2]) / 3;
  bond.subjectsDiffer = signals.subjectsDiffer ?? 0;
  return bond;
}

export function signalsOf(a: Side, b: Side, bond: Bond): Signals {
  const [x, y] = [a.reports.length, b.reports.length];
  const headlines = (a.headlines * b.headlines) / (x * y);
  // What varied reports have in common stands out in their sum, and is lost in a mean over pairs.
  const gain =
    3 *
    (Math.sqrt(bond.cosines / Math.sqrt(a.square * b.square)) - Math.sqrt(bond.cosines / (x * y)));
  const smaller = Math.log(Math.min(x, y, LARGE));
  const chance = bond.chance / (x * y);
  return {
    meanOdds: bond.odds / (x * y) + UNRELATED,
    meanChance: Math.log((chance + 0.003) / (1.003 - chance)),
    bestOdds: Math.min(bond.bestOdds, CERTAIN),
    gain,
    headlineGain: headlines * gain,
    smaller,
    headlineSmaller: headlines * smaller,
    larger: Math.log(Math.min(Math.max(x, y), LARGE)),
    headlines,
    twins: bond.twins / (x * y),
    constant: 1,
  };
}

/** Twins share most of their words, so no amount of likeness may outweigh this. */
function areTwins({ twins, subjectsDiffer, chance }: Bond, pairs: number): boolean {
  // Two titles may each name a part of a subject that a third has whole.
  if (twins <= 0.5 * pairs && chance >= 0.95 * (pairs - twins)) return false;
  return twins >= 0.5 * pairs || (twins > 0.2 * pairs && subjectsDiffer > 0.6 * pairs);
}

/** Only one of its reports has to do with the other piece, as when an unmarked digest names both. */
function hangsByOneReport({ reports, anchor }: Side, { hubs }: Bond): boolean {
  return reports.length > 1 && anchor === undefined && hubs.some((hub) => reports.includes(hub));
}

function hangByDigests(a: Side, b: Side, { pairs }: Bond): boolean {
  return pairs !== undefined && areOnlyBridged([a.reports, b.reports], pairs);
}

/** The chance that two pieces are one story. */
export function scoreOf(a: Side, b: Side, bond: Bond, judge: Judge): number {
  const areKeptApart = a.anchor !== undefined && b.anchor !== undefined && a.anchor !== b.anchor;
  if (areKeptApart || bond.bestOdds < LEAST_BEST) return 0;
  if (areTwins(bond, a.reports.length * b.reports.length)) return 0;
  if (hangsByOneReport(a, bond) || hangsByOneReport(b, bond)) return 0;
  const score = judge.union(signalsOf(a, b, bond), a.reports, b.reports);
  return score > THRESHOLD && hangByDigests(a, b, bond) ? 0 : score;
}
