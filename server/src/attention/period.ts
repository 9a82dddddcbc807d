import type { Scope } from '@newsvane/shared/api/fields';
import { Problem } from '@newsvane/shared/api/problem';
import { DAY } from '@newsvane/shared/values/time';

/** Milliseconds since 1970, with `to` excluded. */
export interface Period {
  from: number;
  to: number;
}

export const ALL_TIME: Period = { from: -Infinity, to: Infinity };

/** A period, and the sites to look at in it: all of them when left out. */
export interface View extends Period {
  sites?: readonly string[];
}

/** An open end is now, and an open start a day before the end, unless `whole` says otherwise. */
export function viewOf(scope: Scope, whole?: Period): View {
  const [start, end] = [scope.from?.getTime(), scope.to?.getTime()];
  const to = end ?? Math.max(whole?.to ?? Date.now(), start ?? -Infinity);
  const from = start ?? Math.min(whole?.from ?? to - DAY, to);
  if (from > to) throw new Problem(400, 'Bad query: from is later than to');
  return { from, to, sites: scope.site };
}

/** The same sites in the period of equal length before. */
export function viewBefore(view: View): View {
  return { ...view, from: 2 * view.from - view.to, to: view.from };
}

export function isInView(view: Pick<View, 'sites'>, site: string): boolean {
  return view.sites?.includes(site) ?? true;
}

export function contains(period: Period, time: number): boolean {
  return period.from <= time && time < period.to;
}

/** The shortest period that holds them all. */
export function enclose(periods: readonly Period[]): Period {
  return {
    from: periods.reduce((earliest, { from }) => Math.min(earliest, from), Infinity),
    to: periods.reduce((latest, { to }) => Math.max(latest, to), -Infinity),
  };
}

export function floorTo(time: number, step: number): number {
  return Math.floor(time / step) * step;
}

export function ceilTo(time: number, step: number): number {
  return Math.ceil(time / step) * step;
}
