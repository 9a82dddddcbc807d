import type { SearchResult } from '@newsvane/shared/api/search';
import { entryOf } from '@newsvane/shared/values/collections';
import { DAY, MINUTE } from '@newsvane/shared/values/time';
import { zoneOffset } from '@newsvane/shared/values/zone';
import type { Matches } from '../index/matches';

const WEEK = 7 * DAY;
/** Clocks change only on one of these. */
const QUARTER_HOUR = 15 * MINUTE;

/** Asking for an offset is slow, and in most weeks it does not change. */
function offsetsOf(timeZone: string): (time: number) => number {
  const known = new Map<number, number>();
  function atStart(time: number, step: number): number {
    const quarter = Math.floor(time / step) * (step / QUARTER_HOUR);
    return entryOf(known, quarter, () => zoneOffset(timeZone, quarter * QUARTER_HOUR));
  }
  return (time) => {
    const offset = atStart(time, WEEK);
    return offset === atStart(time + WEEK, WEEK) ? offset : atStart(time, QUARTER_HOUR);
  };
}

function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function countBySite({ length, sites, siteNames }: Matches): Map<string, number> {
  const byNumber = new Uint32Array(siteNames.length);
  for (let index = 0; index < length; index++) {
    const site = sites[index] ?? 0;
    byNumber[site] = (byNumber[site] ?? 0) + 1;
  }
  const counts = new Map<string, number>();
  byNumber.forEach((count, site) => count > 0 && add(counts, siteNames[site] ?? '', count));
  return counts;
}

/** Neighbours in the index are mostly of one day, so they are counted in runs. */
function countByDay({ length, times }: Matches, timeZone: string): Map<number, number> {
  const offsetAt = offsetsOf(timeZone);
  const counts = new Map<number, number>();
  for (let first = 0, next = 1; first < length; first = next++) {
    const time = times[first] ?? 0;
    const offset = offsetAt(time);
    const day = Math.floor((time + offset) / DAY);
    const [from, to] = [day * DAY - offset, (day + 1) * DAY - offset];
    if (offsetAt(from) === offset && offsetAt(to - 1) === offset) {
      while (next < length && from <= (times[next] ?? 0) && (times[next] ?? 0) < to) next++;
    }
    add(counts, day, next - first);
  }
  return counts;
}

export function facetsOf(matches: Matches, timeZone: string): Pick<SearchResult, 'sites' | 'days'> {
  const [sites, days] = [countBySite(matches), countByDay(matches, timeZone)];
  return {
    sites: [...sites].sort(([, a], [, b]) => b - a).map(([site, count]) => ({ site, count })),
    days: [...days]
      .sort(([a], [b]) => a - b)
      .map(([day, count]) => ({ day: new Date(day * DAY).toISOString().slice(0, 10), count })),
  };
}
