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
const WEEKDAY = String.raw`(?: ?\(?(?:星期|周|週)[一二三四五六日天]\)?)?`;
const CLOCK =
  String.raw`(?:${WEEKDAY}(?:T|,? at |[ ,|·-]{0,3})(?<before>[上中下]午|凌晨|早上|晚上)? ?` +
  String.raw`(?<hour>[012]?\d) ?[:时時点點] ?(?<minute>[0-5]\d)(?:[:分](?<second>[0-5]\d)(?:\.\d{1,9})?)?` +
  String.raw`(?: ?(?<after>[ap])\.?m\b\.?)?(?<zone>Z\b| ?(?:GMT|UTC)(?![+-])|(?: ?GMT| ?UTC| )?[+-][01]\d:?[03]0)?)?`;
const DAY_NUMBER = String.raw`(?<day>3[01]|[12]\d|0?[1-9])`;
/** A clock in the next element follows with no space between. */
const DAY_END = String.raw`(?=\d\d:|(?![\d:]))`;
const MONTH_NUMBER = String.raw`(?<month>1[0-2]|0?[1-9])`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;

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
  const isMorning = /凌晨|a/i.test(parts.before ?? parts.after ?? '');
  let hour = Number(parts.hour);
  if (isAfternoon || isMorning) hour = (hour % 12) + (isAfternoon ? 12 : 0);
  return parseTime(`${day} ${hour}:${parts.minute}:${parts.second ?? 0}${parts.zone ?? ''}`);
}

function readDated(parts: Parts): Date | undefined {
  const month = parts.month ?? MONTHS.indexOf(parts.monthName?.toLowerCase() ?? '') + 1;
  return onDay(`${parts.year?.padStart(4, '20')}-${month}-${parts.day}`, parts);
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

const form = (pattern: string): RegExp => new RegExp(pattern, 'i');

const FORMS: [RegExp, (parts: Parts, now: Date) => Date | undefined][] = [
  [
    form(
      String.raw`(?<!\d)${YEAR}(?: ?[-/.年 ] ?|(?=\d\d/))${MONTH_NUMBER} ?[-/.月] ?${DAY_NUMBER}(?: ?[日号號]|${DAY_END})${CLOCK}`,
    ),
    readDated,
  ],
  [form(String.raw`${MONTH_NAME} ${DAY_NUMBER}(?:st|nd|rd|th)?,? ${YEAR}${CLOCK}`), readDated],
  [form(String.raw`\b${DAY_NUMBER}(?:st|nd|rd|th)? ${MONTH_NAME},? ${YEAR}${CLOCK}`), readDated],
  [
    form(String.raw`(?<![\d-])(?<year>[0-3]\d)-${MONTH_NUMBER}-${DAY_NUMBER}(?= \d\d?:)${CLOCK}`),
    readDated,
  ],
  [form(String.raw`(?<![\d年])${MONTH_NUMBER} ?月 ?${DAY_NUMBER} ?[日号號]${CLOCK}`), readYearless],
  [
    form(
      String.raw`(?<![\w/.-])(?=\d\d-\d\d(?![\d/.-])|\d\d?[-/]\d\d? ?\d\d:)${MONTH_NUMBER}[-/]${DAY_NUMBER}${DAY_END}${CLOCK}`,
    ),
    readYearless,
  ],
  [form(String.raw`(?<named>[今昨前])[天日]${CLOCK}`), readNamedDay],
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

/** The first time that a text mentions, in its most definite form. */
export function findTimeMention(text: string, now: Date): TimeMention | undefined {
  const plain = narrowed(text);
  for (const [pattern, read] of FORMS) {
    const match = pattern.exec(plain);
    if (!match?.groups) continue;
    const time = read(match.groups, now);
    const isAbsolute = read === readDated;
    const hasClock = match.groups.hour !== undefined;
    if (time) return { time, hasClock, isAbsolute, index: match.index, length: match[0].length };
    // The month and day of an impossible date are no date of their own.
    if (isAbsolute) return undefined;
  }
  return undefined;
}

/** The time in a text such as `发布于 2026年1月5日 08:30`, `3小时前`, `昨天08:30` or `11月27日`. */
export function findTime(text: string, now: Date): Date | undefined {
  return parseTime(text) ?? findTimeMention(text.replace(/\s+/g, ' '), now)?.time;
}
