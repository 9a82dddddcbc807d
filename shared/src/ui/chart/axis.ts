import type { TimeAxis } from '../../api/stories';
import { DAY, HOUR, MINUTE } from '../../values/time';
import { formatClock, formatDay, formatDuration, formatMonthDay, formatTime } from '../format';
import { millisecondsOf, wallClock } from '../zone';

/** With `elapsed`, `start` counts from 1970 as time since a beginning, and is no date. */
export interface ChartAxis extends TimeAxis {
  elapsed?: boolean;
}

const TICK_INTERVALS = [
  ...[5, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR),
  ...[1, 2, 4, 7, 14, 30, 90, 365].map((days) => days * DAY),
];

export function stepStart(axis: TimeAxis, step: number): number {
  return millisecondsOf(axis.start) + step * axis.stepMs;
}

/** Names a step in full, as a tooltip does. */
export function stepLabel(axis: ChartAxis, step: number): string {
  const [start, end] = [stepStart(axis, step), stepStart(axis, step + 1)];
  if (axis.elapsed) return start === 0 ? '0' : `+${formatDuration(start)}`;
  if (axis.stepMs < DAY) return `${formatTime(start)}–${formatClock(end)}`;
  const day = formatClock(start) === '00:00' ? formatDay(start) : formatTime(start);
  return axis.stepMs === DAY ? day : `${day} – ${formatMonthDay(end - 1)}`;
}

/** About `most` labels at the round hours and days of the time zone, by the step that each marks. */
export function axisTicks(axis: ChartAxis, most: number): Map<number, string> {
  const least = Math.max(axis.stepMs, (axis.steps * axis.stepMs) / most);
  const interval = TICK_INTERVALS.find((candidate) => candidate >= least) ?? least;
  const crosses = (step: number, length: number): boolean => {
    const [before, at] = [step - 1, step]
      .map((index) => stepStart(axis, index))
      .map((time) => Math.floor((axis.elapsed ? time : wallClock(time).getTime()) / length));
    return before !== at;
  };

  const ticks = new Map<number, string>();
  for (let step = 0; step < axis.steps; step++) {
    if (!crosses(step, interval)) continue;
    const start = stepStart(axis, step);
    if (axis.elapsed) ticks.set(step, stepLabel(axis, step));
    else ticks.set(step, crosses(step, DAY) ? formatMonthDay(start) : formatClock(start));
  }
  return ticks;
}
