import type { Figure } from '@newsvane/shared/api/figures';
import { groupBy, sumOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { isOfList } from './flows';
import { floorTo, type Period } from './period';
import type { SiteHour } from './tables';

const NORM_DAYS = 7;

// No norm is lower, or five comments would be a sensation where hardly anyone comments.
const LEAST_GROWTH = 10;
const LEAST_SECONDS_AT_TOP = 900;

/** An hour of the day is taken to be ordinary until this much measuring says otherwise. */
const RHYTHM_PRIOR_MS = 20 * HOUR;

/** What is usual for one figure of one site. */
export interface Norm {
  site: string;
  figure: Figure;
  /** A site's counters split one vote, so that offering more of them is no advantage. */
  share: number;
  /** The growth that makes one point: an average article's in a day, over `share`. */
  perPoint: number;
  /** The hourly growth of the articles that the site's audience is on. */
  busyPace: number;
  /** For each hour of the day in UTC, how lively the site is, where 1 is its average. */
  rhythm: number[];
  lastHour: number;
  /** When it was measured. Only the day up to `lastHour` is sure to be whole. */
  measuredHours: ReadonlySet<number>;
}

export type FigureHour = SiteHour & { measure: Figure };

function hourOfDay(time: number): number {
  return Math.floor((time - floorTo(time, DAY)) / HOUR);
}

/** The mean of a rhythm over the hours of a period. */
export function livelinessOver(rhythm: readonly number[], { from, to }: Period): number {
  const hours = Math.min(Math.max(1, Math.round((to - from) / HOUR)), rhythm.length);
  const start = from - floorTo(from, DAY);
  const stride = Math.min(to - from, DAY) / hours;
  let sum = 0;
  for (let hour = 0; hour < hours; hour++) {
    sum += rhythm[Math.floor((start + (hour + 0.5) * stride) / HOUR) % rhythm.length] ?? 1;
  }
  return sum / hours;
}

/** Whether nobody was reading a figure in the hour before a time of its last day. */
export function wasUnreadBefore({ lastHour, measuredHours }: Norm, time: number): boolean {
  const hour = floorTo(time, HOUR) - HOUR;
  return hour > lastHour - DAY && !measuredHours.has(hour);
}

/** The week that a norm is taken from, given its last measured hour. */
export function normPeriod(lastHour: number): Period {
  return { from: floorTo(lastHour, DAY) - NORM_DAYS * DAY, to: lastHour + HOUR };
}

function rhythmOf(hours: FigureHour[]): number[] {
  const pace = sumOf(hours, (row) => row.amount) / sumOf(hours, (row) => row.measuredMs);
  const byHour = groupBy(hours, (row) => hourOfDay(row.hour));
  return Array.from({ length: 24 }, (_, hour) => {
    const rows = byHour.get(hour) ?? [];
    const worthMs = pace > 0 ? sumOf(rows, (row) => row.amount) / pace : 0;
    return (worthMs + RHYTHM_PRIOR_MS) / (sumOf(rows, (row) => row.measuredMs) + RHYTHM_PRIOR_MS);
  });
}

function normOf(site: string, figure: Figure, hours: FigureHour[], share: number): Norm {
  const amount = sumOf(hours, (row) => row.amount);
  const articleDays = sumOf(hours, (row) => row.articleDays);
  // Weighed by growth, so that following many dormant articles does not lower it.
  const logPace = sumOf(hours, (row) => row.amountByPace) / Math.max(1, amount);
  const measuredHours = new Set(hours.map(({ hour }) => hour));
  const least = figure === 'rank' ? LEAST_SECONDS_AT_TOP : LEAST_GROWTH;
  return {
    site,
    figure,
    share,
    perPoint: Math.max(amount / Math.max(1, articleDays), least) / share,
    busyPace: Math.max(2 ** logPace, least),
    rhythm: rhythmOf(hours),
    lastHour: Math.max(...measuredHours),
    measuredHours,
  };
}

function normsOfSite(site: string, hours: FigureHour[]): Norm[] {
  const byFigure = groupBy(hours, (row) => row.measure);
  const counters = [...byFigure.keys()].filter((figure) => !isOfList(figure)).length;
  return [...byFigure].map(([figure, rows]) =>
    normOf(site, figure, rows, isOfList(figure) ? 1 : 1 / counters),
  );
}

export class Norms {
  readonly all: Norm[];
  private readonly bySite = new Map<string, Norm[]>();

  /** Takes the hours of each figure's `normPeriod`. */
  constructor(hours: readonly FigureHour[]) {
    for (const [site, ofSite] of groupBy(hours, (row) => row.site)) {
      this.bySite.set(site, normsOfSite(site, ofSite));
    }
    this.all = [...this.bySite.values()].flat();
  }

  ofSite(site: string): Norm[] {
    return this.bySite.get(site) ?? [];
  }

  of(site: string, figure: Figure): Norm | undefined {
    for (const norm of this.ofSite(site)) if (norm.figure === figure) return norm;
    return undefined;
  }

  /** The points that one unit of a figure is worth. */
  weight(site: string, figure: Figure): number {
    return 1 / (this.of(site, figure)?.perPoint ?? Infinity);
  }
}
