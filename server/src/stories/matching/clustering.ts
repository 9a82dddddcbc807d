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

/** Reports that start out together. */
export interface Start {
  reports: Report[];
  /** The id of the corrected story that they are in. Two of those never join. */
  anchor: number | undefined;
}

/** Sums over the pairs of reports between two pieces, so that a union's bond is a sum of bonds. */
class Bond {
  /** Above `UNRELATED`. */
  odds = 0;
  chance = 0;
  bestOdds = UNRELATED;
  cosines = 0;
  twins = 0;
  subjectsDiffer = 0;
  score = 0;

  /** `hubs` are the reports that are in every one of its related pairs. */
  constructor(public hubs: Report[]) {}

  add(other: Bond): void {
    if (this.hubs.length > 0) this.hubs = this.hubs.filter((hub) => other.hubs.includes(hub));
    this.odds += other.odds;
    this.chance += other.chance;
    this.bestOdds = Math.max(this.bestOdds, other.bestOdds);
    this.cosines += other.cosines;
    this.twins += other.twins;
    this.subjectsDiffer += other.subjectsDiffer;
  }
}

export interface Piece extends Start {
  /** The sum of the cosines of all pairs of its reports: the squared length of their sum. */
  square: number;
  headlines: number;
  bonds: Map<Piece, Bond>;
  /** The piece that it scores best with, if that is enough to join. */
  suitor: Piece | undefined;
  score: number;
}

function bondOf(a: Report, b: Report, judge: Judge, compare: Comparer): Bond | undefined {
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

function signalsOf(a: Piece, b: Piece, bond: Bond): Signals {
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
function areTwins({ twins, subjectsDiffer, bestOdds }: Bond, pairs: number): boolean {
  // Two titles may each name a part of a subject that a third has whole.
  if (twins <= 0.5 * pairs && bestOdds >= CERTAIN) return false;
  return twins >= 0.5 * pairs || (twins > 0.2 * pairs && subjectsDiffer > 0.6 * pairs);
}

/** Only one of its reports has to do with the other piece, as when an unmarked digest names both. */
function hangsByOneReport({ reports, anchor }: Piece, { hubs }: Bond): boolean {
  return reports.length > 1 && anchor === undefined && hubs.some((hub) => reports.includes(hub));
}

function scoreOf(a: Piece, b: Piece, bond: Bond, judge: Judge): number {
  const areKeptApart = a.anchor !== undefined && b.anchor !== undefined && a.anchor !== b.anchor;
  if (areKeptApart || bond.bestOdds < LEAST_BEST) return 0;
  if (areTwins(bond, a.reports.length * b.reports.length)) return 0;
  if (hangsByOneReport(a, bond) || hangsByOneReport(b, bond)) return 0;
  return judge.union(signalsOf(a, b, bond), a.reports, b.reports);
}

function tie(a: Piece, b: Piece, addition: Bond): void {
  const bond = a.bonds.get(b);
  if (bond) return bond.add(addition);
  a.bonds.set(b, addition);
  b.bonds.set(a, addition);
}

function piecesOf(starts: Start[], judge: Judge, compare: Comparer): Piece[] {
  const pieces: Piece[] = [];
  for (const { reports, anchor } of starts) {
    const piece: Piece = {
      reports: [],
      anchor,
      square: reports.length,
      headlines: reports.filter(({ hasBody }) => !hasBody).length,
      bonds: new Map(),
      suitor: undefined,
      score: 0,
    };
    pieces.push(piece);
    for (const report of reports) {
      for (const other of pieces) {
        for (const earlier of other.reports) {
          const bond = bondOf(earlier, report, judge, compare);
          if (bond && other === piece) piece.square += 2 * bond.cosines;
          else if (bond) tie(other, piece, bond);
        }
      }
      piece.reports.push(report);
    }
    for (const [other, bond] of piece.bonds) bond.score = scoreOf(other, piece, bond, judge);
  }
  return pieces;
}

function findSuitor(piece: Piece): void {
  piece.suitor = undefined;
  piece.score = THRESHOLD;
  for (const [other, { score }] of piece.bonds) {
    if (score <= piece.score) continue;
    piece.suitor = other;
    piece.score = score;
  }
}

function absorb(piece: Piece, other: Piece, judge: Judge): void {
  const between = piece.bonds.get(other) ?? new Bond([]);
  judge.onUnion?.(signalsOf(piece, other, between), piece.reports, other.reports);
  piece.square += other.square + 2 * between.cosines;
  piece.reports = piece.reports.concat(other.reports);
  piece.headlines += other.headlines;
  piece.anchor ??= other.anchor;
  for (const [third, bond] of other.bonds) {
    third.bonds.delete(other);
    if (third !== piece) tie(piece, third, bond);
  }
  for (const [third, bond] of piece.bonds) {
    bond.score = scoreOf(piece, third, bond, judge);
    if (third.suitor === piece || third.suitor === other || bond.score > third.score) {
      findSuitor(third);
    }
  }
  findSuitor(piece);
}

export interface Clustering {
  parts: Start[];
  /** Of the first match that joined each report to others. */
  scores: Map<Report, number>;
}

/** Joins the two pieces that score best, and again for as long as two reach the threshold. */
export function cluster(starts: Start[], judge: Judge, compare: Comparer): Clustering {
  const pieces = new Set(piecesOf(starts, judge, compare));
  pieces.forEach(findSuitor);
  const scores = new Map<Report, number>();
  for (;;) {
    let best: Piece | undefined;
    for (const piece of pieces) if (piece.score > (best?.score ?? THRESHOLD)) best = piece;
    if (!best?.suitor) return { parts: [...pieces], scores };
    for (const { reports } of [best, best.suitor]) {
      if (reports[0] && reports.length === 1) scores.set(reports[0], best.score);
    }
    pieces.delete(best.suitor);
    absorb(best, best.suitor, judge);
  }
}
