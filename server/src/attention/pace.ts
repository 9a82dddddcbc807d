import { HOUR } from '@newsvane/shared/values/time';
import { stepAt, type Axis } from './axis';
import {
  amountWithin,
  continuing,
  flowsOf,
  isOfList,
  PLACE_LASTS,
  type Flow,
  type Span,
} from './flows';
import { livelinessOver, type Norms } from './norms';
import type { Period } from './period';
import { totalOf } from './runs';
import { arrivalsOf } from './score';
import { Steps } from './step-sums';
import type { Track } from './track';

/** Articles are read at different times, so a pace is taken to hold a while beyond its readings. */
const CARRIED_FOR = 3 * HOUR;

/** This many new outlets in an hour count as much as a busy article. */
const BUSY_OUTLETS = 4;

/** How fast a story draws attention, where 1 is a busy article on its site. */
export interface Pace {
  /**
   * Latest first, and null where nothing was measured. Each site's daily rhythm is taken out, so
   * that a morning is no burst and a night no decline.
   */
  hours: (number | null)[];
  /** What the last hour's pace comes to in the next one, with the rhythm put back. */
  next: number;
}

function extended(spans: Span[], wasFound: boolean): Span[] {
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return spans;
  const carriedTo = last.to + Math.max(CARRIED_FOR, last.to - last.from);
  // An article that was found with a count had been growing unseen: finding it is no burst.
  const unseen = wasFound ? [continuing(first, first.from - CARRIED_FOR, first.from)] : [];
  return [...unseen, ...spans, continuing(last, last.to, carriedTo)];
}

function spansForPace(flow: Flow, track: Track, end: number, rhythm: readonly number[]): Span[] {
  const spans = flow.spans.map((span) => ({
    from: span.from,
    to: span.to,
    amount: span.amount / livelinessOver(rhythm, span),
  }));
  if (isOfList(flow.figure)) {
    // A place stands for the hour that led up to it, and lasts to the end unless it has lapsed.
    return spans.map((span) =>
      continuing(span, span.from - PLACE_LASTS, span.to > end ? end : span.to - PLACE_LASTS),
    );
  }
  const curve = track.curves.find(({ figure }) => figure === flow.figure);
  return extended(spans, !curve || totalOf(curve, 0) !== 0);
}

/** The rhythm of a site where all hours are alike: under it, a pace is as a chart draws it. */
export const NO_RHYTHM = [1];

/** Each site's own rhythm is taken out, unless one is given for all. */
export function paceOf(
  tracks: readonly Track[],
  end: number,
  hours: number,
  norms: Norms,
  rhythm?: readonly number[],
): Pace {
  const start = end - hours * HOUR;
  const axis: Axis = { from: start, to: end, now: end, start, stepMs: HOUR, steps: hours };
  const lastHour: Period = { from: end - HOUR, to: end };
  const steps = new Steps(axis);
  let next = 0;

  for (const track of tracks) {
    for (const flow of flowsOf(track)) {
      const norm = norms.of(track.site, flow.figure);
      if (!norm) continue;
      const spans = spansForPace(flow, track, end, rhythm ?? norm.rhythm);
      const weight = norm.share / norm.busyPace;
      for (const { from, to, amount } of spans) {
        steps.addPace((weight * amount) / (to - from), from, Math.min(to, end));
      }
      const liveliness = livelinessOver(norm.rhythm, { from: end, to: end + HOUR });
      next += weight * liveliness * (amountWithin(spans, lastHour) ?? 0);
    }
  }
  // Every story has a first article: only those that join it tell of attention.
  const [, ...joined] = arrivalsOf(tracks, { from: -Infinity, to: end + 1 });
  for (const { time, points } of joined.filter((arrival) => arrival.time > start)) {
    steps.add(stepAt(axis, time - 1), points / BUSY_OUTLETS);
    if (time > lastHour.from) next += points / BUSY_OUTLETS;
  }
  return { hours: steps.toSeries().reverse(), next };
}
