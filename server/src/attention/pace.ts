import { HOUR } from '@newsvane/shared/values/time';
import { addAt, stepAt, unmeasured, type Axis } from './axis';
import { flowsOf, isOfList, PLACE_LASTS, shareOf, spread, type Flow, type Span } from './flows';
import { hourOfDay, type Norms } from './norms';
import { arrivalsOf } from './score';
import type { Track } from './track';

export const PACE_HOURS = 24;

/** Articles are read at different times, so each one's last pace is taken to go on a while. */
const CARRIED_FOR = 2 * HOUR;

/** This many new outlets in an hour count as much as a busy article. */
const BUSY_OUTLETS = 4;

/** A story's hour, where 1 is a busy article on its site. */
export interface Pace {
  level: number;
  /** With the site's daily rhythm taken out, so that the morning is no burst. */
  adjusted: number;
}

function continuing(span: Span, from: number, to: number): Span {
  return { from, to, amount: shareOf(span, from, to) };
}

function spansForPace({ figure, spans }: Flow, track: Track, axis: Axis): Span[] {
  if (isOfList(figure)) {
    // The place at the end of an hour stands for that hour.
    return spans.map((span) => ({
      ...span,
      from: span.from - PLACE_LASTS,
      to: span.to - PLACE_LASTS,
    }));
  }
  const [first, last] = [spans[0], spans.at(-1)];
  if (!first || !last) return spans;
  const carriedTo = last.to + Math.max(CARRIED_FOR, last.to - last.from);
  const extended = [...spans, continuing(last, last.to, carriedTo)];
  // An article that was found with a count had been growing unseen: finding it is no burst.
  const wasFound = track.curves.some((own) => own.figure === figure && own.curve[0]?.[1]);
  return wasFound ? [continuing(first, axis.from, first.from), ...extended] : extended;
}

/** The hours up to `end`, latest first; null for one in which nothing was measured. */
export function pacesOf(tracks: readonly Track[], end: number, norms: Norms): (Pace | null)[] {
  const start = end - PACE_HOURS * HOUR;
  const axis: Axis = { from: start, to: end, start, stepMs: HOUR, steps: PACE_HOURS };
  const levels = unmeasured(axis);
  const adjusted = unmeasured(axis);

  for (const track of tracks) {
    for (const flow of flowsOf(track)) {
      const norm = norms.of(track.site, flow.figure);
      if (!norm) continue;
      const hours = unmeasured(axis);
      const weight = norm.share / norm.busyPace;
      spread(spansForPace(flow, track, axis), axis, hours, weight);
      for (const [step, level] of hours.entries()) {
        if (level === null) continue;
        addAt(levels, step, level);
        addAt(adjusted, step, level / (norm.rhythm[hourOfDay(start + (step + 0.5) * HOUR)] ?? 1));
      }
    }
  }
  for (const { time, points } of arrivalsOf(tracks, { from: start + 1, to: end + 1 })) {
    for (const series of [levels, adjusted]) {
      addAt(series, stepAt(axis, time - 1), points / BUSY_OUTLETS);
    }
  }
  return levels
    .map((level, step) => (level === null ? null : { level, adjusted: adjusted[step] ?? 0 }))
    .reverse();
}
