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

export function daysAround(time: number): number[] {
  return Array.from({ length: 2 * REACH_DAYS + 1 }, (_, step) => dayOf(time) - REACH_DAYS + step);
}
