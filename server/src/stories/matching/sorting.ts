import type { Group, Sorter, Sorting } from './group';
import { crowdOf, evidenceOf, type Evidence } from './likeness';
import { scoreOf, THRESHOLD } from './model';
import { profilerIn, type Profile, type Profiler } from './profile';
import { byTime, type Report } from './report';

/** A story that scores less than this with a new report is left as it is. */
const LEAST_DOUBT = 0.05;
/** Stories are taken apart, smallest first, into at most this many reports. The rest stay whole. */
const MOST_LOOSE = 32;
/** A report that scores this with one story, and has no other, just joins it. */
const CERTAINTY = 0.9;

/** Scores two sets of reports. Evaluation puts its own in. */
export type Judge = (evidence: Evidence, a: Report[], b: Report[]) => number;

interface Piece {
  profile: Profile;
  crowd: number;
}

interface Match {
  a: Piece;
  b: Piece;
  score: number;
}

function crowdOfBoth(a: Piece, b: Piece): number {
  const [x, y] = [a.profile.sample.length, b.profile.sample.length];
  return (a.crowd * x + b.crowd * y) / (x + y);
}

function scoreBy(judge: Judge, a: Profile, b: Profile, crowd: number): number {
  const evidence = evidenceOf(a, b, crowd);
  return evidence ? judge(evidence, a.reports, b.reports) : 0;
}

/** Joins the pair that scores best, and again for as long as one reaches the threshold. */
function agglomerate(start: Piece[], profile: Profiler, judge: Judge): Omit<Sorting, 'sources'> {
  const pieces = new Set<Piece>();
  let matches: Match[] = [];
  const add = (b: Piece): void => {
    for (const a of pieces) {
      const score = scoreBy(judge, a.profile, b.profile, crowdOfBoth(a, b));
      if (score >= THRESHOLD) matches.push({ a, b, score });
    }
    pieces.add(b);
  };
  start.forEach(add);

  const scores = new Map<Report, number>();
  while (matches.length > 0) {
    const { a, b, score } = matches.reduce((best, next) => (next.score > best.score ? next : best));
    for (const piece of [a, b]) {
      pieces.delete(piece);
      const { reports, isSettled } = piece.profile;
      if (reports[0] && reports.length === 1 && !isSettled) scores.set(reports[0], score);
    }
    matches = matches.filter((match) => pieces.has(match.a) && pieces.has(match.b));
    const reports = [...a.profile.reports, ...b.profile.reports].sort(byTime);
    const isSettled = a.profile.isSettled || b.profile.isSettled;
    add({ profile: profile(reports, isSettled), crowd: crowdOfBoth(a, b) });
  }
  return { parts: [...pieces].map((piece) => piece.profile.reports), scores };
}

function takeApart(stories: Profile[], profile: Profiler): Profile[] {
  let room = MOST_LOOSE;
  return stories
    .toSorted((a, b) => a.reports.length - b.reports.length)
    .flatMap((story) => {
      if (story.isSettled || story.reports.length > room) return story;
      room -= story.reports.length;
      return story.reports.map((report) => profile([report], false));
    });
}

/**
 * Sorts a new report's story together with the candidates that it might belong to. They are taken
 * apart and joined afresh, best pair first, so that an early choice made on little evidence does
 * not last, and it matters little which report came first.
 */
export function sorterBy(judge: Judge): Sorter {
  return (own, candidates, climate) => {
    const profile = profilerIn(climate);
    const profileOf = ({ reports, settled }: Group): Profile => profile(reports, settled.size > 0);
    const nearby = candidates.map((group) => ({ group, story: profileOf(group) }));
    const stories = nearby.map(({ story }) => story);
    const toPiece = (part: Profile): Piece => ({ profile: part, crowd: crowdOf(part, stories) });

    const arrival = toPiece(profileOf(own));
    const rivals = nearby
      .map(({ group, story }) => ({
        group,
        story,
        score: scoreBy(judge, arrival.profile, story, arrival.crowd),
      }))
      .filter(({ score }) => score >= LEAST_DOUBT);
    const isCertain = rivals.length === 1 && rivals.every(({ score }) => score >= CERTAINTY);
    const whole = rivals.map(({ story }) => story);
    const pieces = (isCertain ? whole : takeApart(whole, profile)).map(toPiece);
    return {
      sources: [own, ...rivals.map(({ group }) => group)],
      ...agglomerate([...pieces, arrival], profile, judge),
    };
  };
}

export const trainedSorter = sorterBy((evidence) => scoreOf(evidence));
