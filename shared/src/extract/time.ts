import { beijingDay, DAY, HOUR, MINUTE, parseTime, SECOND } from '../values/time';

export interface TimeMention {
  time: Date;
  /** False for a day alone, which stands for its midnight. */
  hasClock: boolean;
  /** False when it was worked out from `now`. */
  isAbsolute: boolean;
  /** Where it stands in the text. */
  index: number;
  length: number;
}

type Parts = Record<string, string | undefined>;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH_NAME = String.raw`\b(?<monthName>${MONTHS.join('|')})[a-z]{0,6}\.?`;
const WEEKDAY = String.raw`(?: ?\(?(?:星期|周|週)[一二三四五六日天]\)?| ?\([一二三四五六日]\))?`;
const CLOCK =
  String.raw`(?:${WEEKDAY}(?:T|,? at | HKT | ?[时時][间間]: ?|[ ,，|·/-]{0,3})(?<before>[上中下]午|凌晨|早上|晚上)? ?` +
  String.raw`(?<hour>[012]?\d) ?[:时時点點] ?(?<minute>[0-5]\d)(?:[:分](?<second>[0-5]\d)(?:\.\d{1,9})?)?` +
  String.raw`(?: ?(?<after>[ap]\.?m\b\.?|[上下]午))?(?<zone>Z\b| ?(?:GMT|UTC)(?![+-])|(?: ?GMT| ?UTC| )?[+-][01]\d:?[03]0)?)?`;
const DAY_NUMBER = String.raw`(?<day>3[01]|[12]\d|0?[1-9])`;
/** A clock in the next element follows with no space between. */
const DAY_END = String.raw`(?=\d\d:|(?![\d:]))`;
const MONTH_NUMBER = String.raw`(?<month>1[0-2]|0?[1-9])`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;

/** The Republic of China counts its years from 1912. */
const MINGUO_ERA = 1911;

const UNITS: [RegExp, number][] = [
  [/^(?:秒|sec)/i, SECOND],
  [/^(?:分|min)/i, MINUTE],
  [/小[时時]|^h/i, HOUR],
  [/^(?:天|day)/i, DAY],
  [/^(?:周|週|week)/i, 7 * DAY],
];
const DAYS_BACK: Record<string, number> = { 今: 0, 昨: 1, 前: 2 };

function onDay(day: string, parts: Parts): Date | undefined {
  if (!parts.hour) return parseTime(day);
  const isAfternoon = /下午|晚上|p/i.test(parts.before ?? parts.after ?? '');
  const isMorning = /凌晨|上午|a/i.test(parts.before ?? parts.after ?? '');
  let hour = Number(parts.hour);
  if (isAfternoon || isMorning) hour = (hour % 12) + (isAfternoon ? 12 : 0);
  return parseTime(`${day} ${hour}:${parts.minute}:${parts.second ?? 0}${parts.zone ?? ''}`);
}

function readDated(parts: Parts): Date | undefined {
  const month = parts.month ?? MONTHS.indexOf(parts.monthName?.toLowerCase() ?? '') + 1;
  const year = parts.minguo ? Number(parts.minguo) + MINGUO_ERA : parts.year?.padStart(4, '20');
  return onDay(`${year}-${month}-${parts.day}`, parts);
}

/** The latest such day that has come: 11月27日 read in January is last year's. */
function readYearless(parts: Parts, now: Date): Date | undefined {
  const thisYear = Number(beijingDay(now).slice(0, 4));
  return [thisYear, thisYear - 1]
    .map((year) => readDated({ ...parts, year: String(year) }))
    .find((time) => time && time.getTime() <= now.getTime() + DAY);
}

function readNamedDay(parts: Parts, now: Date): Date | undefined {
  const daysBack = DAYS_BACK[parts.named ?? ''] ?? 0;
  return onDay(beijingDay(new Date(now.getTime() - daysBack * DAY)), parts);
}

function readAgo({ amount = '0', unit = '秒' }: Parts, now: Date): Date {
  const size = UNITS.find(([name]) => name.test(unit))?.[1] ?? 0;
  return new Date(now.getTime() - (amount === '半' ? 0.5 : Number(amount)) * size);
}

/** Each form's day is followed by the one pattern for a clock, which is costly to compile. */
const CLOCK_AFTER = new RegExp(`^${CLOCK}`, 'i');
/** Papers in Taiwan and Hong Kong put the clock first. */
const CLOCK_BEFORE =
  /(?<![\d:])(?<hour>[012]?\d):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?[ ,|]{0,3}$/;

const form = (pattern: string): RegExp => new RegExp(pattern, 'i');

const FORMS: [RegExp, (parts: Parts, now: Date) => Date | undefined][] = [
  [
    form(
      String.raw`(?<!\d)${YEAR}(?: ?[-/.年 ] ?|(?=\d\d/|\d\d-\d\d ?\d\d:))${MONTH_NUMBER} ?[-/.月] ?${DAY_NUMBER}(?: ?[日号號]|${DAY_END})`,
    ),
    readDated,
  ],
  [form(String.raw`${MONTH_NAME} ${DAY_NUMBER}(?:st|nd|rd|th)?,? ${YEAR}`), readDated],
  [form(String.raw`\b${DAY_NUMBER}(?:st|nd|rd|th)? ${MONTH_NAME},? ${YEAR}`), readDated],
  // A counter in the next element runs on with no space.
  [form(String.raw`${YEAR}-(?<month>0[1-9]|1[0-2])-(?<day>[0-3]\d)`), readDated],
  // WordPress translates the month's name and keeps the English order.
  [form(String.raw`(?<!\d)${MONTH_NUMBER} ?月 ${DAY_NUMBER}, ?${YEAR}`), readDated],
  [form(String.raw`(?<!\d)${DAY_NUMBER} ${MONTH_NUMBER} ?月,? ${YEAR}`), readDated],
  [
    form(String.raw`(?<![\d/.-])(?<day>1[3-9]|2\d|3[01])[-/.]${MONTH_NUMBER}[-/.]${YEAR}(?!\d)`),
    readDated,
  ],
  [form(String.raw`(?<!\d)${YEAR}(?<month>0[1-9]|1[0-2])(?<day>[0-3]\d)(?= \d\d:)`), readDated],
  [
    form(
      String.raw`(?<![\w/.-])(?:(?<minguo>1[0-2]\d)|(?<year>[0-3]\d))(?=-\d\d-\d\d|/\d\d/\d\d|[-/]\d\d?[-/]\d\d? \d\d?:|年)` +
        String.raw`[-/年]${MONTH_NUMBER}[-/月]${DAY_NUMBER}(?:日|${DAY_END})`,
    ),
    readDated,
  ],
  [form(String.raw`(?<![\d年])${MONTH_NUMBER} ?月 ?${DAY_NUMBER} ?[日号號]`), readYearless],
  [
    form(
      String.raw`(?<![\w/.-])(?=\d\d-\d\d(?![\d/.-])|\d\d?[-/]\d\d? ?\d\d:)${MONTH_NUMBER}[-/]${DAY_NUMBER}${DAY_END}`,
    ),
    readYearless,
  ],
  [form('(?<named>[今昨前])[天日]'), readNamedDay],
  [
    form(
      String.raw`(?<!\d)(?<amount>\d{1,3}|半) ?(?<unit>秒钟?|分[钟鐘]?|[个個]?小[时時]|天|周|週|(?:sec|second|min|minute|hr|hour|day|week)s?)(?:[之以]?前| ago)|刚刚|剛剛|just now`,
    ),
    readAgo,
  ],
];

/** Full-width digits and signs as ASCII and any space as a plain one, each in its own place. */
function narrowed(text: string): string {
  return text.replace(/[－-：（）]/g, (wide) => wide.normalize('NFKC')).replace(/[^\S ]/g, ' ');
}

/** A day's parts and extent, with those of the clock on either side of it. */
function withClock(day: RegExpExecArray): { parts: Parts; index: number; length: number } {
  const end = day.index + day[0].length;
  const after = CLOCK_AFTER.exec(day.input.slice(end));
  const before = after?.[0] ? null : CLOCK_BEFORE.exec(day.input.slice(0, day.index).slice(-12));
  const index = day.index - (before?.[0].length ?? 0);
  const parts = { ...day.groups, ...after?.groups, ...before?.groups };
  return { parts, index, length: end + (after?.[0].length ?? 0) - index };
}

/** The first time that a text mentions, in its most definite form. */
export function findTimeMention(text: string, now: Date): TimeMention | undefined {
  if (!/[\d０-９今昨前刚剛]|just now/i.test(text)) return undefined;
  const plain = narrowed(text);
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(plain);
    if (!match) continue;
    const { parts, index, length } = withClock(match);
    const time = read(parts, now);
    const isAbsolute = read === readDated;
    const hasClock = read !== readAgo && parts.hour !== undefined;
    if (time) return { time, hasClock, isAbsolute, index, length };
    // The month and day of an impossible date are no date of their own.
    if (isAbsolute) return undefined;
  }
  return undefined;
}

/** The time in a text such as `发布于 2026年1月5日 08:30`, `3小时前`, `昨天08:30` or `11月27日`. */
export function findTime(text: string, now: Date): Date | undefined {
  return parseTime(text) ?? findTimeMention(text.replace(/\s+/g, ' '), now)?.time;
}

/** Whether a page read at `now` could have been published then. */
export function isPossible(time: Date, now: Date): boolean {
  return time.getUTCFullYear() > 1980 && time.getTime() < now.getTime() + 2 * DAY;
}
