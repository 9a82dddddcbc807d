import { ref, type Ref } from 'vue';
import { DAY, HOUR, MINUTE } from '../values/time';

/** An ISO text, milliseconds since 1970, or a date. */
export type Time = string | number | Date;

/** The IANA zone of every time shown and every day boundary. */
export const timeZone: Ref<string> = ref('Asia/Shanghai');

export function millisecondsOf(time: Time): number {
  return new Date(time).getTime();
}

const offsetFormats = new Map<string, Intl.DateTimeFormat>();

function offsetAt(time: number): number {
  const zone = timeZone.value;
  const format =
    offsetFormats.get(zone) ??
    new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  offsetFormats.set(zone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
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
