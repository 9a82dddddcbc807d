import { ref, type Ref } from 'vue';
import { DAY } from '../values/time';
import { DEFAULT_TIME_ZONE, zoneOffset } from '../values/zone';

/** An ISO text, milliseconds since 1970, or a date. */
export type Time = string | number | Date;

/** The IANA zone of every time shown and every day boundary. */
export const timeZone: Ref<string> = ref(DEFAULT_TIME_ZONE);

export function millisecondsOf(time: Time): number {
  return new Date(time).getTime();
}

function offsetAt(time: number): number {
  return zoneOffset(timeZone.value, time);
}

/** A date whose UTC fields are what the zone's clocks show at that time. */
export function wallClock(time: Time): Date {
  const instant = millisecondsOf(time);
  return new Date(instant + offsetAt(instant));
}

/** The calendar day in the zone, as YYYY-MM-DD. */
export function dayOf(time: Time): string {
  return wallClock(time).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** The first instant of a YYYY-MM-DD in the zone, also where the clocks change at midnight. */
export function startOfDay(day: string): Date {
  const midnight = Date.parse(day);
  const byOldOffset = midnight - offsetAt(midnight - DAY);
  const byNewOffset = midnight - offsetAt(midnight + DAY);
  const earlier = Math.min(byOldOffset, byNewOffset);
  return new Date(dayOf(earlier) === day ? earlier : Math.max(byOldOffset, byNewOffset));
}
