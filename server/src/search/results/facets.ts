import type { Scope } from '@newsvane/shared/api/fields';
import type { SearchResult } from '@newsvane/shared/api/search';
import { DAY, MINUTE } from '@newsvane/shared/values/time';
import { zoneOffset } from '@newsvane/shared/values/zone';
import type { Match } from '../index/match';

/** Every zone's midnight falls on one of these. */
const QUARTER_HOUR = 15 * MINUTE;
const WEEK = 7 * DAY;

export function inScope(matches: Match[], { from, to, site: sites }: Scope): Match[] {
  if (!from && !to && !sites) return matches;
  const [start, end] = [from?.getTime() ?? -Infinity, to?.getTime() ?? Infinity];
  return matches.filter(
    ({ time, site }) => start <= time && time < end && (sites?.includes(site) ?? true),
  );
}

/** Asking for an offset is slow, and in most weeks it does not change. */
function offsetsOf(timeZone: string): (time: number) => number {
  const known = new Map<number, number>();
  function at(time: number): number {
    const offset = known.get(time) ?? zoneOffset(timeZone, time);
    known.set(time, offset);
    return offset;
  }
  return (time) => {
    const week = Math.floor(time / WEEK) * WEEK;
    return at(week) === at(week + WEEK) ? at(week) : at(time);
  };
}

function add<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export function facetsOf(
  matches: readonly Match[],
  timeZone: string,
): Pick<SearchResult, 'sites' | 'days'> {
  const sites = new Map<string, number>();
  const quarters = new Map<number, number>();
  for (const { site, time } of matches) {
    add(sites, site, 1);
    add(quarters, Math.floor(time / QUARTER_HOUR), 1);
  }
  const offsetAt = offsetsOf(timeZone);
  const days = new Map<number, number>();
  for (const [quarter, count] of quarters) {
    const time = quarter * QUARTER_HOUR;
    add(days, Math.floor((time + offsetAt(time)) / DAY), count);
  }
  return {
    sites: [...sites].sort(([, a], [, b]) => b - a).map(([site, count]) => ({ site, count })),
    days: [...days]
      .sort(([a], [b]) => a - b)
      .map(([day, count]) => ({ day: new Date(day * DAY).toISOString().slice(0, 10), count })),
  };
}
