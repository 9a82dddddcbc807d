export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Chinese sites write Beijing time and name no zone. */
export const BEIJING_OFFSET = 8 * HOUR;

export interface ClockTime {
  year: number;
  /** From 1. */
  month: number;
  day: number;
  hour?: number;
  minute?: number;
  second?: number;
}

/** The instant that a clock shows, or nothing for a time that never was, such as 30 February. */
export function fromClock(clock: ClockTime, offset: number = BEIJING_OFFSET): Date | undefined {
  const { year, month, day, hour = 0, minute = 0, second = 0 } = clock;
  const asUtc = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const exists =
    asUtc.getUTCFullYear() === year &&
    asUtc.getUTCMonth() === month - 1 &&
    asUtc.getUTCDate() === day &&
    minute < 60 &&
    second < 60;
  return exists ? new Date(asUtc.getTime() - offset) : undefined;
}

/** The calendar day in Beijing, as YYYY-MM-DD. */
export function beijingDay(time: Date): string {
  return new Date(time.getTime() + BEIJING_OFFSET).toISOString().slice(0, 10);
}

const DATE = String.raw`(?<year>\d{4}) ?[-/.年]? ?(?<month>\d\d?) ?[-/.月]? ?(?<day>\d\d?) ?[日号]?`;
const HALF_DAY = '上午|下午|AM|PM';
const CLOCK =
  String.raw`(?:(?<halfBefore>${HALF_DAY}) ?)?(?<hour>\d\d?)[:时点](?<minute>\d\d?)` +
  String.raw`(?:[:分](?<second>\d\d?)(?<fraction>\.\d+)?秒?|分)?(?: ?(?<halfAfter>${HALF_DAY}))?`;
const ZONE = String.raw`(?<utc>Z|UTC|GMT)?(?:(?<sign>[+-])(?<zoneHours>\d\d?):?(?<zoneMinutes>\d\d)?)?`;
const YEAR_FIRST = new RegExp(`^${DATE}(?:(?:[T ]|(?<=[日号]))${CLOCK} ?${ZONE})?$`, 'i');

// Without separators only YYYYMMDD says where the month ends: "2026-11" is not 1 January.
const WHOLE_DATE = /^(?:\d{8}(?!\d)|\d{4}\D+\d\d?\D+\d)/;

const RFC_822 =
  /^(?:[a-z]{3},? )?\d\d? [a-z]{3} \d{4} \d\d?:\d\d(?::\d\d)?(?<zone> (?:[+-]\d{4}|GMT|UTC?))?$/i;

type Parts = Record<string, string | undefined>;

function hourOf(parts: Parts): number {
  const hour = Number(parts.hour ?? 0);
  const half = parts.halfBefore ?? parts.halfAfter;
  if (!half) return hour;
  const isAfternoon = /下午|PM/i.test(half);
  return (hour % 12) + (isAfternoon ? 12 : 0);
}

function offsetOf(parts: Parts): number {
  if (!parts.sign) return parts.utc ? 0 : BEIJING_OFFSET;
  const size = Number(parts.zoneHours) * HOUR + Number(parts.zoneMinutes ?? 0) * MINUTE;
  return parts.sign === '-' ? -size : size;
}

function parseYearFirst(text: string): Date | undefined {
  const parts = YEAR_FIRST.exec(text)?.groups;
  if (!parts || !WHOLE_DATE.test(text)) return undefined;
  const clock = {
    year: Number(parts.year),
    month: Number(parts.month),
    day: Number(parts.day),
    hour: hourOf(parts),
    minute: Number(parts.minute ?? 0),
    second: Number(parts.second ?? 0),
  };
  const time = fromClock(clock, offsetOf(parts));
  const milliseconds = Math.round(Number(parts.fraction ?? 0) * SECOND);
  return time && new Date(time.getTime() + milliseconds);
}

function parseRfc822(text: string): Date | undefined {
  const match = RFC_822.exec(text);
  if (!match) return undefined;
  const time = Date.parse(match.groups?.zone ? text : `${text} +0800`);
  return Number.isNaN(time) ? undefined : new Date(time);
}

/**
 * Reads a text that is one unambiguous time and nothing else: ISO 8601, `2026/1/5 8:30`,
 * `2026年1月5日 8:30` or RFC 822. `01/02/2026` could be either of two days and is not read.
 */
export function parseTime(text: string): Date | undefined {
  const plain = text.normalize('NFKC').trim().replace(/\s+/g, ' ');
  return parseYearFirst(plain) ?? parseRfc822(plain);
}
