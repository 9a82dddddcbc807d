import { DAY } from '../values/time';
import type { Byline } from './byline';
import type { Declared } from './declared';
import type { Line } from './layout';
import type { Page } from './page';
import { shownIn, type Shown } from './shown-time';
import { inAddress, inMarkup, isSameDay, machineTime, mostExact } from './stated-time';
import { hasIdeographs } from './text';

function areClose(a: Date, b: Date): boolean {
  return Math.abs(a.getTime() - b.getTime()) < 2 * DAY;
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

  // A time in the markup that is far from the address's day is that of a recommended article.
  const filed = inAddress(page.url, now);
  const held = meta?.hasClock ? [] : inMarkup(page, now);
  const stated = mostExact([meta, ...held.filter(({ time }) => !filed || areClose(time, filed))]);
  const below = shownIn(byline.below, now);
  if (shown?.isAbsolute) return mostExact([shown, below, stated])?.time;
  if (!shown && below?.isNamed && below.isAbsolute) return mostExact([below, stated])?.time;
  if (stated?.hasClock) {
    return shown?.hasClock ? shownAround(stated.time, byline.above) : stated.time;
  }

  const day = stated?.time ?? filed ?? machineTime(declared.modified, now)?.time;
  if (!day) return (shown ?? below ?? shownFarOut(byline, now))?.time;
  if (shown && areClose(shown.time, day)) return shown.time;
  if (shown) return shownAround(day, byline.above);
  return shownAround(day, [...byline.below, ...byline.around]);
}
