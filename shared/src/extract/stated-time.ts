import { BEIJING_OFFSET, beijingDay, DAY, fromClock } from '../values/time';
import type { Element } from './element';
import { rawTextOf, type Page } from './page';
import { findTimeMention, isPossible, type TimeMention } from './time';

const SCRIPT_TIME =
  /\b(?:pub(?:lish(?:ed)?)?_?(?:time|date|at)|datePublished|news_?time|(?:create|release|post|display)_?(?:time|date)|ptime|ct|time(?=: '20))\\?["']? ?[:=] ?\\?["']?(\d[^"'\\,;}]{7,30})/gi;
const WRITTEN_TIME = /document\.write(?:ln)?\(["'](20\d\d[-/年][^"']{4,20})/;
/** Founder's publishing system, which many newspapers use, describes each article in a comment. */
const FOUNDER_TIME = /<date>([^<]{8,30})<\/date>/;
const ADDRESS_DAYS = [
  /[/_-]t?(20[0-3]\d)[-/]?([01]\d)[-/]?([0-3]\d)(?!\d)/,
  /\/(20[0-3]\d)[-/](\d\d?)[-/](\d\d?)\//,
  /\/([0-3]\d)\/([01]\d)([0-3]\d)\/[0-2]\d\//,
  // A day and a serial number.
  /\/(20[0-3]\d)([01]\d)([0-3]\d)\d{3,6}(?!\d)/,
];

export type Stated = Pick<TimeMention, 'time' | 'hasClock'>;

/** A full date, or seconds or milliseconds since 1970. */
export function machineTime(text: string | undefined, now: Date): Stated | undefined {
  if (!text) return undefined;
  const stated = /^1\d{9}(?:\d{3})?$/.test(text)
    ? { time: new Date(Number(text.padEnd(13, '0'))), hasClock: true, isAbsolute: true }
    : findTimeMention(text, now);
  if (!stated?.isAbsolute || !isPossible(stated.time, now)) return undefined;
  // A field that must have a clock gets midnight when only the day is known.
  const isMidnight = (stated.time.getTime() + BEIJING_OFFSET) % DAY === 0;
  return { time: stated.time, hasClock: stated.hasClock && !isMidnight };
}

function inScripts(page: Page, now: Date): Stated | undefined {
  const times: (Stated | undefined)[] = [];
  const scripts = page.scripts.join('\n');
  for (const [, text] of scripts.matchAll(SCRIPT_TIME)) {
    times.push(machineTime(text?.trim(), now));
    // Later ones belong to the articles that the page recommends.
    if (times.length === 5) break;
  }
  return mostExact([...times, machineTime(WRITTEN_TIME.exec(scripts)?.[1], now)]);
}

export function isSameDay(a: Date, b: Date): boolean {
  return beijingDay(a) === beijingDay(b);
}

/** The first, or a later one that adds the clock to its day. */
export function mostExact(candidates: (Stated | undefined)[]): Stated | undefined {
  const times = candidates.filter((stated) => stated !== undefined);
  const [first] = times;
  return (
    first && (times.find(({ time, hasClock }) => hasClock && isSameDay(time, first.time)) ?? first)
  );
}

/** Sites that fill in their byline with a script keep the time in a field named for it. */
function inFields(page: Page, now: Date): Stated | undefined {
  const [time] = page.named('time');
  const field = page.named('textarea').find(({ attribs }) => /time|date/.test(attribs.class ?? ''));
  return machineTime(time?.attribs.datetime, now) ?? (field && machineTime(rawTextOf(field), now));
}

/** A tooltip or a value for a script. */
function heldValueOf(element: Element): string | undefined {
  const held =
    element.attribute('data-time') ?? element.attribute('content') ?? element.attribute('title');
  return (
    held ??
    (/time|date/i.test(element.attribute('id') ?? '') ? element.attribute('value') : undefined)
  );
}

/** Where a page holds several such times, they belong to a list. */
function inAttributes(page: Page, now: Date): Stated | undefined {
  const values = ['span', 'em', 'input']
    .flatMap((tag) => page.named(tag))
    .map(heldValueOf)
    .filter((value) => value && /^(?:20\d\d\D|1\d{9})/.test(value));
  return new Set(values).size === 1 ? machineTime(values[0]?.slice(0, 40), now) : undefined;
}

function inComment({ html }: Page, now: Date): Stated | undefined {
  const start = html.indexOf('<!--enpproperty');
  if (start < 0) return undefined;
  return machineTime(FOUNDER_TIME.exec(html.slice(start, start + 500))?.[1], now);
}

export function inAddress(url: string, now: Date): Date | undefined {
  return ADDRESS_DAYS.map((pattern) => {
    const [, year, month, day] = pattern.exec(url) ?? [];
    if (!year) return undefined;
    return fromClock({
      year: Number(year.padStart(4, '20')),
      month: Number(month),
      day: Number(day),
    });
  }).find((day) => day && isPossible(day, now));
}

/** The times that a page holds for its own scripts, the likeliest first. */
export function inMarkup(page: Page, now: Date): Stated[] {
  return [inFields, inComment, inScripts, inAttributes].flatMap((find) => find(page, now) ?? []);
}
