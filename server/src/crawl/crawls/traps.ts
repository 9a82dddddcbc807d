import type { Trail } from '../queue/tables';

const MAX_LENGTH = 2000;
const MAX_SEGMENTS = 20;
const MAX_PARAMETERS = 12;
const MAX_REPEATS = 3;
/** A year and month, or a parameter that names a year. */
const YEAR = /[/=](20\d\d)[-/](?:0?[1-9]|1[0-2])(?=[-/&.]|$)|\byear=(\d{4})\b/i;

/** A shape of address is given up after this many pages in a row that led to no article. */
const FRUITLESS_PAGES = 40;
/** But never this near an article or a start: sections lead to articles only by way of lists. */
const TRUSTED_STEPS = 3;

function repeatsTooOften(parts: string[]): boolean {
  return parts.some((part) => parts.filter((other) => other === part).length > MAX_REPEATS);
}

/** What an address alone gives away: a path or a query that feeds on itself, or a far future date. */
export function looksEndless(url: URL, now: Date): boolean {
  if (url.href.length > MAX_LENGTH) return true;
  const segments = url.pathname.split('/').filter(Boolean);
  const parameters = url.search ? [...url.searchParams.keys()] : [];
  if (segments.length > MAX_SEGMENTS || parameters.length > MAX_PARAMETERS) return true;
  // Numbers repeat by chance, as in /1/1/1/1.html.
  const words = segments.filter((segment) => /\D/.test(segment));
  if (repeatsTooOften(words) || repeatsTooOften(parameters)) return true;

  const [, inDate, named] = YEAR.exec(url.pathname + url.search) ?? [];
  const isCalendar = named !== undefined || /calendar|rili|events?\b/i.test(url.pathname);
  return isCalendar && Number(inDate ?? named) > now.getFullYear() + 1;
}

/** An address less what varies between the pages of one kind: numbers, and parameters' values. */
export function shapeOf(address: string): string {
  const { host, pathname, searchParams } = new URL(address);
  const path = pathname.replace(/[^/]*\d[^/]*/g, '0');
  return `${host}${path}?${[...new Set(searchParams.keys())].sort().join('&')}`.slice(0, 200);
}

/** The trail of a page's links. */
export function trailAfter(
  url: string,
  trail: Trail | undefined,
  gaveArticle: boolean,
): Trail & { from: string } {
  return { from: shapeOf(url), barren: gaveArticle ? 0 : (trail?.barren ?? 0) + 1 };
}

/** Ends what no address gives away: pages that only ever lead to more of themselves. */
export class TrapWatch {
  private readonly fruitless = new Map<string, number>();

  /** Notes what a page gave, and returns the trail of its links. */
  notePage(url: string, trail: Trail | undefined, gaveArticle: boolean): Trail {
    const onward = trailAfter(url, trail, gaveArticle);
    if (gaveArticle) {
      this.fruitless.delete(onward.from);
      this.fruitless.delete(trail?.from ?? '');
    } else {
      this.fruitless.set(onward.from, (this.fruitless.get(onward.from) ?? 0) + 1);
    }
    return onward;
  }

  isTrap(url: string, trail: Trail): boolean {
    if (trail.barren <= TRUSTED_STEPS) return false;
    return (this.fruitless.get(shapeOf(url)) ?? 0) >= FRUITLESS_PAGES;
  }
}
