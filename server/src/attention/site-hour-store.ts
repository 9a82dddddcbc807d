import { FIGURES, LIST_FIGURES } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { and, eq, gt, inArray, lt, max, min, or, sql, type SQL } from 'drizzle-orm';
import type { MySqlColumn } from 'drizzle-orm/mysql-core';
import { incoming, insertRows, isAmong } from '../db/bulk';
import { isInPeriod } from '../db/period';
import type { Queries } from '../db/pool';
import { stepsOf, type Axis } from './axis';
import { normPeriod, Norms, type FigureHour } from './norms';
import { siteHours, type SiteHour } from './tables';
import type { ListedSteps } from './trend';

export function isOfSites(column: MySqlColumn, sites?: readonly string[]): SQL | undefined {
  return sites && isAmong(column, sites);
}

function plusIncoming(column: MySqlColumn): SQL {
  return sql`${column} + ${incoming(column)}`;
}

export async function addSiteHours(tx: Queries, changes: readonly SiteHour[]): Promise<void> {
  await insertRows(tx, siteHours, changes, {
    amount: plusIncoming(siteHours.amount),
    amountByPace: plusIncoming(siteHours.amountByPace),
    measuredMs: plusIncoming(siteHours.measuredMs),
    articleDays: plusIncoming(siteHours.articleDays),
  });
  const lowered = changes.filter(({ amount, measuredMs }) => amount < 0 || measuredMs < 0);
  if (lowered.length === 0) return;
  await tx
    .delete(siteHours)
    .where(
      and(
        isAmong(siteHours.measure, [...new Set(lowered.map(({ measure }) => measure))]),
        isAmong(siteHours.hour, [...new Set(lowered.map(({ hour }) => hour))]),
        eq(siteHours.amount, 0),
        eq(siteHours.measuredMs, 0),
      ),
    );
}

/**
 * Each figure's norm in the last week for which it was measured before a time. One that was first
 * measured later, as when old articles are read today, goes by its first day.
 */
export async function loadNorms(db: Queries, time: number): Promise<Norms> {
  const channel = { measure: siteHours.measure, site: siteHours.site };
  const isFigure = inArray(siteHours.measure, FIGURES);
  const [firsts, lasts] = await Promise.all([
    db
      .select({ ...channel, hour: min(siteHours.hour) })
      .from(siteHours)
      .where(isFigure)
      .groupBy(siteHours.measure, siteHours.site),
    db
      .select({ ...channel, hour: max(siteHours.hour) })
      .from(siteHours)
      .where(and(isFigure, lt(siteHours.hour, time)))
      .groupBy(siteHours.measure, siteHours.site),
  ]);
  if (firsts.length === 0) return new Norms([]);

  const later = firsts.filter(({ hour }) => Number(hour) >= time);
  const weeks = [...lasts, ...later].map(({ measure, site, hour }) => {
    const week = normPeriod(Number(hour) + (Number(hour) >= time ? DAY : 0));
    const isOfChannel = and(eq(siteHours.measure, measure), eq(siteHours.site, site));
    return and(isOfChannel, isInPeriod(siteHours.hour, week));
  });
  const hours = await db
    .select({
      ...channel,
      hour: max(siteHours.hour),
      amount: total(siteHours.amount),
      amountByPace: total(siteHours.amountByPace),
      measuredMs: total(siteHours.measuredMs),
      articleDays: total(siteHours.articleDays),
    })
    .from(siteHours)
    .where(or(...weeks))
    // The same hour of different days is only ever added up.
    .groupBy(siteHours.measure, siteHours.site, sql`${siteHours.hour} % ${DAY}`);
  return new Norms(hours as FigureHour[]);
}

/** When the sites' lists have been read. */
export async function loadListedSteps(
  db: Queries,
  axis: Axis,
  sites?: readonly string[],
): Promise<ListedSteps> {
  const listed = new Map<string, number[]>();
  const { measure, hour, site } = siteHours;
  const runs = await db
    .select({ site, first: min(hour), last: max(hour) })
    .from(siteHours)
    .where(
      and(
        inArray(measure, LIST_FIGURES),
        isOfSites(site, sites),
        gt(hour, axis.from - HOUR),
        lt(hour, axis.to),
      ),
    )
    .groupBy(site, sql`floor((${hour} - ${axis.start}) / ${axis.stepMs})`);
  for (const run of runs) {
    const steps = entryOf(listed, run.site, (): number[] => []);
    const { first, end } = stepsOf(axis, { from: Number(run.first), to: Number(run.last) + HOUR });
    for (let step = first; step < end; step++) steps.push(step);
  }
  return listed;
}

export function total(column: MySqlColumn): SQL<number> {
  return sql`sum(${column})`.mapWith(Number);
}
