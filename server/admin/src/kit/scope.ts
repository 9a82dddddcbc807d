import { addDays, dayOf, millisecondsOf, startOfDay, type Time } from '@newsvane/shared/ui/zone';
import { DAY } from '@newsvane/shared/values/time';
import type { LocationQuery, LocationQueryRaw } from 'vue-router';
import { valuesOf } from './use-query';

const RANGE_DAYS = { '24h': 1, '7d': 7, '30d': 30 };
export type RecentRange = keyof typeof RANGE_DAYS;
export const RECENT_RANGES: RecentRange[] = ['24h', '7d', '30d'];

/** Days in the team's time zone, both included. */
export interface DayRange {
  from: string;
  to: string;
}

/** The date range and the sites that every page shares. */
export interface ViewScope {
  range: RecentRange | DayRange;
  sites: string[];
}

export interface ScopeRequest {
  from: string;
  to: string;
  site: string[];
}

function isDay(text: string | undefined): text is string {
  if (!text || !/^(?:19|2\d)\d\d-\d\d-\d\d$/.test(text)) return false;
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function scopeFromQuery(query: LocationQuery): ViewScope {
  const sites = valuesOf(query, 'site');
  const [from, to] = [valuesOf(query, 'from')[0], valuesOf(query, 'to')[0]];
  if (isDay(from) && isDay(to)) {
    return { range: from <= to ? { from, to } : { from: to, to: from }, sites };
  }
  return { range: RECENT_RANGES.find((range) => range === query.range) ?? '24h', sites };
}

/** Has every key, so that spreading it over a query also clears the scope that was there. */
export function scopeToQuery({ range, sites }: ViewScope): LocationQueryRaw {
  const cleared = { range: undefined, from: undefined, to: undefined, site: sites };
  if (typeof range !== 'string') return { ...cleared, ...range };
  return range === '24h' ? cleared : { ...cleared, range };
}

export function scopeRequest({ range, sites }: ViewScope, now: number = Date.now()): ScopeRequest {
  const [from, to] =
    typeof range === 'string'
      ? [new Date(now - RANGE_DAYS[range] * DAY), new Date(now)]
      : [startOfDay(range.from), startOfDay(addDays(range.to, 1))];
  return { from: from.toISOString(), to: to.toISOString(), site: sites };
}

/** The days that a period touches; its end is excluded. */
export function daysOf(period: { from: Time; to: Time }): DayRange {
  return { from: dayOf(period.from), to: dayOf(millisecondsOf(period.to) - 1) };
}
