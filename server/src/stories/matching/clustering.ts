import { Bond, bondOf, scoreOf, signalsOf, type Side } from './bond';
import type { Draft } from './group';
import { THRESHOLD, type Judge } from './model';
import type { Comparer } from './pairs';
import type { Report } from './report';

interface Piece extends Side {
  bonds: Map<Piece, Bond>;
  /** The piece that it scores best with, if that is enough to join. */
  suitor: Piece | undefined;
  score: number;
}

function tie(a: Piece, b: Piece, addition: Bond): void {
  const bond = a.bonds.get(b);
  if (bond) return bond.add(addition);
  a.bonds.set(b, addition);
  b.bonds.set(a, addition);
}

function piecesOf(starts: Draft[], judge: Judge, compare: Comparer): Piece[] {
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
  const between = piece.bonds.get(other) ?? new Bond();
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
  parts: Draft[];
  /** Of the first match that joined each report to others. */
  scores: Map<Report, number>;
}

/** Joins the two pieces that score best, and again for as long as two reach the threshold. */
export function cluster(starts: Draft[], judge: Judge, compare: Comparer): Clustering {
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
