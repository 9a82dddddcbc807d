import type { Figure } from '@newsvane/shared/api/figures';
import { HOUR } from '@newsvane/shared/values/time';
import { stepAt, type Axis } from './axis';
import { flowsOf, isOfList, type Flow, type Span } from './flows';
import { livelinessOver, wasUnreadBefore, type Norm, type Norms } from './norms';
import type { Period } from './period';
import { totalOf } from './runs';
import { arrivalsOf } from './score';
import { PLACE_LASTS } from './stay';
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

/** The period in which the pace of one of a counter's spans is taken to hold. */
function heldFor({ spans }: Flow, span: Span, wasFound: boolean): Period {
  const { from, to } = span;
  return {
    // An article that was found with a count had been growing unseen: finding it is no burst.
    from: wasFound && span === spans[0] ? from - CARRIED_FOR : from,
    to: span === spans[spans.length - 1] ? to + Math.max(CARRIED_FOR, to - from) : to,
  };
}

/** A place stands for the hour that led up to it, and lasts to the end unless it has lapsed. */
function listedFor({ spans }: Flow, span: Span, end: number, norm: Norm): Period {
  let { from } = span;
  // When a list is read for the first time, or after a break, finding a place on it is no burst.
  if (wasUnreadBefore(norm, from)) {
    const before = spans[spans.indexOf(span) - 1];
    from = Math.max(from - CARRIED_FOR, before?.to ?? -Infinity);
  }
  return { from: from - PLACE_LASTS, to: span.to > end ? end : span.to - PLACE_LASTS };
}

function wasFoundWithCount({ curves }: Track, figure: Figure): boolean {
  return curves.some((curve) => curve.figure === figure && totalOf(curve, 0) !== 0);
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
  const nextHour: Period = { from: end, to: end + HOUR };
  const steps = new Steps(axis);
  let next = 0;

  for (const track of tracks) {
    for (const flow of flowsOf(track)) {
      const norm = norms.of(track.site, flow.figure);
      if (!norm) continue;
      const weight = norm.share / norm.busyPace;
      const liveliness = livelinessOver(norm.rhythm, nextHour);
      const isList = isOfList(flow.figure);
      const wasFound = wasFoundWithCount(track, flow.figure);
      for (const span of flow.spans) {
        const evened = span.amount / livelinessOver(rhythm ?? norm.rhythm, span);
        const pace = (weight * evened) / (span.to - span.from);
        const held = isList ? listedFor(flow, span, end, norm) : heldFor(flow, span, wasFound);
        const to = Math.min(held.to, end);
        steps.addPace(pace, held.from, to);
        next += liveliness * pace * Math.max(0, to - Math.max(held.from, lastHour.from));
      }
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
