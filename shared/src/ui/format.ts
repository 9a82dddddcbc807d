import { DAY, HOUR, MINUTE } from '../values/time';
import { language, LANGUAGE_TAGS, type Language } from './i18n';
import { dayOf, millisecondsOf, wallClock, type Time } from './zone';

/** Stands for a figure that nobody measured, which is not zero. */
export const UNKNOWN = '—';

/** `Intl` objects are slow to make, so each is made once for a language. */
function perLanguage<Format>(create: (tag: string) => Format): () => Format {
  const made: Partial<Record<Language, Format>> = {};
  return () => (made[language.value] ??= create(LANGUAGE_TAGS[language.value]));
}

function numbers(options: Intl.NumberFormatOptions): (value?: number | null) => string {
  const format = perLanguage((tag) => new Intl.NumberFormat(tag, options));
  return (value) => (value == null ? UNKNOWN : format().format(value));
}

function dates(options: Intl.DateTimeFormatOptions): (time: Time) => string {
  const format = perLanguage(
    (tag) => new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }),
  );
  return (time) => format().format(wallClock(time));
}

const COMPACT = {
  notation: 'compact',
  maximumFractionDigits: 1,
  maximumSignificantDigits: 4,
  roundingPriority: 'lessPrecision',
} as const;

/** 1.2万 and 3亿, or 12K and 300M. */
export const formatCount = numbers(COMPACT);

/** +1.2万. */
export const formatGrowth = numbers({ ...COMPACT, signDisplay: 'exceptZero' });

/** 36,072. */
export const formatExact = numbers({ maximumFractionDigits: 2 });

/** An attention index or its points: 12.0. */
export const formatIndex = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** 0.25 as 25%. */
export const formatPercent = numbers({ style: 'percent' });

/** 1月5日, or Jan 5. */
export const formatMonthDay = dates({ month: 'short', day: 'numeric' });

const formatFullDay = dates({ year: 'numeric', month: 'short', day: 'numeric' });

/** With its year, unless that is this year. */
export function formatDay(time: Time, now: Time = Date.now()): string {
  const isThisYear = dayOf(time).slice(0, 4) === dayOf(now).slice(0, 4);
  return isThisYear ? formatMonthDay(time) : formatFullDay(time);
}

/** 08:30. */
export function formatClock(time: Time): string {
  return wallClock(time).toISOString().slice(11, 16);
}

export function formatTime(time: Time, now: Time = Date.now()): string {
  return `${formatDay(time, now)} ${formatClock(time)}`;
}

/** Without its year, for where the page has named that already. */
export function formatShortTime(time: Time): string {
  return formatTime(time, time);
}

/** The days of a period whose end is excluded. */
export function formatPeriod(from: Time, to: Time, now: Time = Date.now()): string {
  const last = millisecondsOf(to) - 1;
  if (dayOf(from) === dayOf(last)) return formatDay(from, now);
  return language.value === 'zh'
    ? `${formatDay(from, now)} – ${formatDay(last, from)}`
    : `${formatDay(from, last)} – ${formatDay(last, now)}`;
}

function inLargestUnit(milliseconds: number): [amount: number, unit: 'minute' | 'hour' | 'day'] {
  const size = Math.abs(milliseconds);
  if (size < HOUR) return [milliseconds / MINUTE, 'minute'];
  return size < 2 * DAY ? [milliseconds / HOUR, 'hour'] : [milliseconds / DAY, 'day'];
}

/** 30分钟, 1.5小时, 3天. */
export function formatDuration(milliseconds: number): string {
  const [amount, unit] = inLargestUnit(milliseconds);
  const maximumFractionDigits = unit === 'minute' ? 0 : 1;
  const options = { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits } as const;
  return amount.toLocaleString(LANGUAGE_TAGS[language.value], options);
}

const relativeFormat = perLanguage((tag) => new Intl.RelativeTimeFormat(tag));
const WITHIN_A_MINUTE: Record<Language, [past: string, future: string]> = {
  zh: ['刚刚', '即将'],
  en: ['just now', 'in a moment'],
};

/** 5分钟前 or 3小时后 within a day of now, and the date and time beyond that. */
export function formatRelative(time: Time, now: Time = Date.now()): string {
  const ahead = millisecondsOf(time) - millisecondsOf(now);
  if (Math.abs(ahead) >= DAY) return formatTime(time, now);
  if (Math.abs(ahead) < MINUTE) return WITHIN_A_MINUTE[language.value][ahead > 0 ? 1 : 0];
  const [amount, unit] = inLargestUnit(ahead);
  return relativeFormat().format(Math.trunc(amount), unit);
}
