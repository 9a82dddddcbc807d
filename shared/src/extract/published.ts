import { beijingDay, DAY, fromClock } from '../values/time';
import type { Byline } from './byline';
import type { Declared } from './declared';
import type { Line } from './layout';
import { rawTextOf, type Page } from './page';
import { hasIdeographs, sizeOf } from './text';
import { findTimeMention, type TimeMention } from './time';

const PUBLISHED_LABEL = /(?:[发發][布佈表稿]|刊[发登]|出版|published|posted).{0,5}$/i;
const OTHER_LABEL = /(?:更新|修改|成文|生成|截止|注册|今天是|updated|modified).{0,5}$/i;
const SCRIPT_TIME =
  /\b(?:pub(?:lish(?:ed)?)?_?(?:time|date|at)|datePublished|news_?time|create_?time|ptime|ct|time(?=: '20))\\?["']? ?[:=] ?\\?["']?(\d[^"'\\,;}]{7,30})/gi;
const ADDRESS_DAY = /[/_-]t?(20[0-3]\d)[-/]?([01]\d)[-/]?([0-3]\d)(?!\d)/;

/** A time that a line states as its business, as opposed to one in a sentence or a link. */
function timeInLine(line: Line, now: Date): (TimeMention & { rank: number }) | undefined {
  const mention = findTimeMention(line.text, now);
  if (!mention || !isPossible(mention.time, now)) return undefined;
  const before = line.text.slice(0, mention.index);
  const rest = before + line.text.slice(mention.index + mention.length);
  const isLabelled =
    PUBLISHED_LABEL.test(before) || /(?:[时時][间間]|日期|[来來]源) ?[:：]/.test(rest);
  const room = mention.hasClock || isLabelled ? 140 : 20;
  if (sizeOf(rest) > room || (!isLabelled && /[，、“《]/.test(rest) && !mention.hasClock)) {
    return undefined;
  }
  if (!mention.isAbsolute && !isLabelled && (sizeOf(rest) > 24 || rest.includes('，'))) {
    return undefined;
  }
  const merits = [mention.isAbsolute, mention.hasClock || isLabelled, line.linkShare < 0.9];
  return { ...mention, rank: merits.filter(Boolean).length - (OTHER_LABEL.test(before) ? 2 : 0) };
}

/** A time drawn as a calendar leaf has its year, day and clock on lines of their own. */
function withCalendarJoined(lines: Line[]): Line[] {
  return lines.map((line, place) => {
    if (!/^[\d年月日/.-]{4,11}$/.test(line.text)) return line;
    const parts = lines
      .slice(place, place + 3)
      .filter(({ text, index }) => index > line.index && /^[\d月日/.: -]+$/.test(text));
    return { ...line, text: [line, ...parts].map(({ text }) => text).join(' ') };
  });
}

function shownIn(lines: Line[], now: Date): TimeMention | undefined {
  const mentions = withCalendarJoined(lines).flatMap((line) => timeInLine(line, now) ?? []);
  // Each step away from the headline counts against a time.
  const ranked = mentions.map((mention, place) => ({ mention, rank: mention.rank - place * 0.6 }));
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.mention;
}

type Stated = Pick<TimeMention, 'time' | 'hasClock'>;

/** A full date, or seconds or milliseconds since 1970. */
function machineTime(text: string | undefined, now: Date): Stated | undefined {
  if (!text) return undefined;
  const stated = /^1\d{9}(?:\d{3})?$/.test(text)
    ? { time: new Date(Number(text.padEnd(13, '0'))), hasClock: true, isAbsolute: true }
    : findTimeMention(text, now);
  return stated?.isAbsolute && isPossible(stated.time, now) ? stated : undefined;
}

function inScripts(page: Page, now: Date): Stated | undefined {
  const times: (Stated | undefined)[] = [];
  for (const [, text] of page.scripts.join('\n').matchAll(SCRIPT_TIME)) {
    times.push(machineTime(text?.trim(), now));
    // Later ones belong to the articles that the page recommends.
    if (times.length === 5) break;
  }
  return mostExact(times);
}

function isSameDay(a: Date, b: Date): boolean {
  return beijingDay(a) === beijingDay(b);
}

/** The first, or a later one that adds the clock to its day. */
function mostExact(candidates: (Stated | undefined)[]): Stated | undefined {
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

function inAddress(url: string): Date | undefined {
  const [, year, month, day] = ADDRESS_DAY.exec(url) ?? [];
  return year
    ? fromClock({ year: Number(year), month: Number(month), day: Number(day) })
    : undefined;
}

function isPossible(time: Date, now: Date): boolean {
  return time.getUTCFullYear() > 1980 && time.getTime() < now.getTime() + 2 * DAY;
}

/** 11月27日 08:30 on a page from years ago takes its year from the day that the page belongs to. */
function shownAround(day: Date, lines: Line[]): Date {
  const shown = shownIn(lines, new Date(day.getTime() + DAY / 2))?.time;
  return shown && isSameDay(shown, day) ? shown : day;
}

/** The time that the page shows wins. Its metadata fills in what that leaves open. */
export function findPublished(
  page: Page,
  declared: Declared,
  byline: Byline,
  now: Date,
): Date | undefined {
  const meta = mostExact(declared.times.map((text) => machineTime(text, now)));
  // Only a Chinese page's clock is known to show Beijing time.
  if (meta?.hasClock && !hasIdeographs(declared.titles.join(''))) return meta.time;

  const shown = shownIn(byline.above, now);
  if (shown?.isAbsolute && shown.hasClock) return shown.time;

  const stated = meta?.hasClock
    ? meta
    : mostExact([meta, inFields(page, now), inScripts(page, now)]);
  if (shown?.isAbsolute) {
    return stated && isSameDay(stated.time, shown.time) ? stated.time : shown.time;
  }
  if (stated?.hasClock) return stated.time;

  const day = stated?.time ?? inAddress(page.url) ?? machineTime(declared.modified, now)?.time;
  if (!day) return (shown ?? shownIn(byline.below, now))?.time;
  if (shown && Math.abs(shown.time.getTime() - day.getTime()) < 2 * DAY) return shown.time;
  return shownAround(day, shown ? byline.above : byline.below);
}
