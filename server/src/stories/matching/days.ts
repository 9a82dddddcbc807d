import { BEIJING_OFFSET, DAY } from '@newsvane/shared/values/time';

/** How many days before and after its own an article looks for its story. */
export const REACH_DAYS = 2;

/** Days turn at midnight in Beijing, as Chinese daily reports do. */
export function dayOf(time: number): number {
  return Math.floor((time + BEIJING_OFFSET) / DAY);
}

export function startOf(day: number): number {
  return day * DAY - BEIJING_OFFSET;
}

/** The days that an article from any of these times can reach. */
export function daysAround(times: number[]): number[] {
  const days = new Set<number>();
  for (const day of new Set(times.map(dayOf))) {
    for (let step = -REACH_DAYS; step <= REACH_DAYS; step++) days.add(day + step);
  }
  return [...days];
}
