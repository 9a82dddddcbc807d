import { DAY, HOUR } from '@newsvane/shared/values/time';
import { groupBy, sumOf } from './collections';
import type { Flow, Gauge } from './flows';
import { floorTo, type Period } from './period';
import type { SiteHour } from './tables';

const NORM_DAYS = 7;

/** Or five comments would be a sensation on a site where hardly anyone comments. */
const LEAST_PER_DAY = 10;

/** An hour of the day is taken to be ordinary until this much measuring says otherwise. */
const RHYTHM_PRIOR_MS = 20 * HOUR;

/** What is usual for one gauge of one site. */
export interface Norm {
  site: string;
  gauge: Gauge;
  /** The growth that makes one point. An average article's day makes one over all its gauges. */
  perPoint: number;
  /** The hourly growth of the articles that the site's audience is on. */
  busyPace: number;
  /** For each hour of the day in UTC, how lively the site is, where 1 is its average. */
  rhythm: number[];
  /** 1 over the number of gauges that the site has. */
  share: number;
}

export type GaugeHour = SiteHour & { measure: Gauge };

export function hourOfDay(time: number): number {
  return (floorTo(time, HOUR) - floorTo(time, DAY)) / HOUR;
}

/** The week that a norm is taken from, given its last measured hour. */
export function normPeriod(lastHour: number): Period {
  return { from: floorTo(lastHour, DAY) - NORM_DAYS * DAY, to: lastHour + HOUR };
}

function rhythmOf(hours: GaugeHour[]): number[] {
  const pace = sumOf(hours, (row) => row.amount) / sumOf(hours, (row) => row.measuredMs);
  const byHour = groupBy(hours, (row) => hourOfDay(row.hour));
  return Array.from({ length: 24 }, (_, hour) => {
    const rows = byHour.get(hour) ?? [];
    const worthMs = pace > 0 ? sumOf(rows, (row) => row.amount) / pace : 0;
    return (worthMs + RHYTHM_PRIOR_MS) / (sumOf(rows, (row) => row.measuredMs) + RHYTHM_PRIOR_MS);
  });
}

function normOf(site: string, gauge: Gauge, hours: GaugeHour[], share: number): Norm {
  const amount = sumOf(hours, (row) => row.amount);
  const articleDays = Math.max(
    1,
    sumOf(hours, (row) => row.articleDays),
  );
  // Weighed by growth, so that following many dormant articles does not lower it.
  const logPace = sumOf(hours, (row) => row.amountByPace) / Math.max(1, amount);
  return {
    site,
    gauge,
    perPoint: Math.max(amount / articleDays, LEAST_PER_DAY) / share,
    busyPace: Math.max(2 ** logPace, LEAST_PER_DAY),
    rhythm: rhythmOf(hours),
    share,
  };
}

export class Norms {
  readonly all: Norm[];
  private readonly bySite: Map<string, Norm[]>;

  /** Takes the hours of each gauge's `normPeriod`. */
  constructor(hours: readonly GaugeHour[]) {
    this.all = [...groupBy(hours, (row) => row.site)].flatMap(([site, ofSite]) => {
      const gauges = groupBy(ofSite, (row) => row.measure);
      return [...gauges].map(([gauge, rows]) => normOf(site, gauge, rows, 1 / gauges.size));
    });
    this.bySite = groupBy(this.all, (norm) => norm.site);
  }

  of(site: string, measure: Flow['measure']): Norm | undefined {
    return this.bySite.get(site)?.find((norm) => norm.gauge === measure);
  }

  /** The points that one unit of a flow is worth. */
  weight(site: string, measure: Flow['measure']): number {
    return measure === 'rank' ? 1 : 1 / (this.of(site, measure)?.perPoint ?? Infinity);
  }
}
