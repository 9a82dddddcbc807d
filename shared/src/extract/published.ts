import { BEIJING_OFFSET, beijingDay, DAY, fromClock } from '../values/time';
import type { Byline } from './byline';
import type { Declared } from './declared';
import type { Line } from './layout';
import { rawTextOf, type Page } from './page';
import { hasIdeographs, sizeOf } from './text';
import { findTimeMention, type TimeMention } from './time';

const PUBLISHED_LABEL =
  /(?:[发發][布佈表稿]|刊[发登]|出版|上[线線架稿]|建立|published|posted).{0,5}$/i;
const OTHER_LABEL = /(?:更新|修改|成文|生成|截止|注册|今天是|updated|modified).{0,5}$/i;
const SCRIPT_TIME =
  /\b(?:pub(?:lish(?:ed)?)?_?(?:time|date|at)|datePublished|news_?time|(?:create|release|post|display)_?(?:time|date)|ptime|ct|time(?=: '20))\\?["']? ?[:=] ?\\?["']?(\d[^"'\\,;}]{7,30})/gi;
const WRITTEN_TIME = /document\.write(?:ln)?\(["'](20\d\d[-/年][^"']{4,20})/;
/** Founder's publishing system, which many newspapers use, describes each article in a comment. */
const FOUNDER_TIME = /<date>([^<]{8,30})<\/date>/;
const FIELD_LABEL =
  /(?:[时時][间間]|日期|[来來]源|作者|[编編][辑輯]|(?:[浏瀏][览覽]|[点點][击擊]|[阅閱][读讀])[量次数數]{0,2}) ?[:：]|第 ?\w{1,3} ?版/;
const ADDRESS_DAYS = [
  /[/_-]t?(20[0-3]\d)[-/]?([01]\d)[-/]?([0-3]\d)(?!\d)/,
  /\/(20[0-3]\d)[-/](\d\d?)[-/](\d\d?)\//,
  /\/([0-3]\d)\/([01]\d)([0-3]\d)\/[0-2]\d\//,
  // A day and a serial number.
  /\/(20[0-3]\d)([01]\d)([0-3]\d)\d{3,6}(?!\d)/,
];

interface Shown extends TimeMention {
  rank: number;
  /** Labelled as the time of publication. */
  isNamed: boolean;
}

/** A time that a line states as its business, as opposed to one in a sentence or a link. */
function timeInLine(line: Line, now: Date): Shown | undefined {
  const mention = findTimeMention(line.text, now);
  if (!mention || !isPossible(mention.time, now)) return undefined;
  const before = line.text.slice(0, mention.index);
  const after = line.text.slice(mention.index + mention.length);
  const original = OTHER_LABEL.test(before) && timeInLine({ ...line, text: after }, now);
  if (original) return original;
  const rest = before + after;
  const isNamed = PUBLISHED_LABEL.test(before);
  const isLabelled = isNamed || FIELD_LABEL.test(rest);
  const room =
    mention.hasClock || isLabelled ? 140 : before === '' && after.startsWith(' ') ? 60 : 20;
  const isInSentence = !isLabelled && !mention.hasClock && after !== '' && /[，、“《]/.test(rest);
  if (sizeOf(rest) * (1 - line.linkShare) > room || isInSentence) return undefined;
  if (!mention.isAbsolute && !isLabelled && (sizeOf(rest) > 24 || rest.includes('，'))) {
    return undefined;
  }
  const merits = [mention.isAbsolute, mention.hasClock || isLabelled, line.linkShare < 0.9];
  return {
    ...mention,
    isNamed,
    rank: merits.filter(Boolean).length - (OTHER_LABEL.test(before) ? 2 : 0),
  };
}

/** Puts the parts of a calendar leaf in order, where the year is not on top. */
function yearFirst(leaf: string): string {
  return leaf
    .replace(/^(\d\d?[-/.月]\d\d?日?) (\d{4})年?(?!\S)/, '$2 $1')
    .replace(/^(\d\d?) (\d{4}[-/.]\d\d?)(?!\S)/, '$2-$1');
}

/** A time drawn as a calendar leaf has its year, day and clock on lines of their own. */
function withCalendarJoined(lines: Line[]): Line[] {
  return lines.map((line, place) => {
    if (!/^[\d年月日/.-]{2,11}$/.test(line.text)) return line;
    const parts = lines
      .slice(place, place + 3)
      .filter(({ text, index }) => index > line.index && /^[\d年月日/.: -]+$/.test(text));
    return { ...line, text: yearFirst([line, ...parts].map(({ text }) => text).join(' ')) };
  });
}

function shownIn(lines: Line[], now: Date): Shown | undefined {
  const start = lines[0]?.index ?? 0;
  const mentions = withCalendarJoined(lines).flatMap((line) => {
    const mention = timeInLine(line, now);
    return mention ? { ...mention, rank: mention.rank - (line.index < start ? 0.5 : 0) } : [];
  });
  // Each step away from the headline counts against a time, and so does standing over it.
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

/** A tooltip or a value for a script. Where a page has several, they belong to a list. */
function inAttributes(page: Page, now: Date): Stated | undefined {
  const values = ['span', 'em', 'input']
    .flatMap((tag) => page.named(tag))
    .map(
      ({ attribs }) =>
        attribs['data-time'] ??
        attribs.content ??
        attribs.title ??
        (/time|date/i.test(attribs.id ?? '') ? attribs.value : undefined),
    )
    .filter((value) => value && /^(?:20\d\d\D|1\d{9})/.test(value));
  return new Set(values).size === 1 ? machineTime(values[0]?.slice(0, 40), now) : undefined;
}

function inComment({ html }: Page, now: Date): Stated | undefined {
  const start = html.indexOf('<!--enpproperty');
  if (start < 0) return undefined;
  return machineTime(FOUNDER_TIME.exec(html.slice(start, start + 500))?.[1], now);
}

function inAddress(url: string, now: Date): Date | undefined {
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

function isPossible(time: Date, now: Date): boolean {
  return time.getUTCFullYear() > 1980 && time.getTime() < now.getTime() + 2 * DAY;
}

/** 11月27日 08:30 on a page from years ago takes its year from the day that the page belongs to. */
function shownAround(day: Date, lines: Line[]): Date {
  const shown = shownIn(lines, new Date(day.getTime() + DAY / 2))?.time;
  return shown && isSameDay(shown, day) ? shown : day;
}

function shownFarOut({ around }: Byline, now: Date): Shown | undefined {
  const shown = shownIn(around, now);
  return shown?.isAbsolute && (shown.hasClock || shown.isNamed) ? shown : undefined;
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
    : mostExact([
        meta,
        inFields(page, now),
        inComment(page, now),
        inScripts(page, now),
        inAttributes(page, now),
      ]);
  const below = shownIn(byline.below, now);
  if (shown?.isAbsolute) return mostExact([shown, below, stated])?.time;
  if (!shown && below?.isNamed && below.isAbsolute) return mostExact([below, stated])?.time;
  if (stated?.hasClock) {
    return shown?.hasClock ? shownAround(stated.time, byline.above) : stated.time;
  }

  const day = stated?.time ?? inAddress(page.url, now) ?? machineTime(declared.modified, now)?.time;
  if (!day) return (shown ?? below ?? shownFarOut(byline, now))?.time;
  if (shown && Math.abs(shown.time.getTime() - day.getTime()) < 2 * DAY) return shown.time;
  return shownAround(day, shown ? byline.above : below ? byline.below : byline.around);
}
