import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { LIST_FIGURES } from '@newsvane/shared/api/figures';
import type { Overview } from '@newsvane/shared/api/overview';
import type { getCalendar } from '@newsvane/shared/api/stories';
import { groupBy, sumOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { zoneOffset } from '@newsvane/shared/values/zone';
import { and, count, desc, eq, notInArray, or, sql, type SQL } from 'drizzle-orm';
import { articles } from '../articles/tables';
import { isInPeriod } from '../db/period';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { addAt, axisOf, zeros, type Axis } from './axis';
import { ceilTo, floorTo, type View } from './period';
import { isOfSites, total } from './site-hour-store';
import { siteHours } from './tables';

interface StepCount {
  site: string;
  step: number;
  articles: number;
}

function stepOf(time: SQL, axis: Axis): SQL.Aliased<number> {
  return sql`(${time} - ${axis.start}) div ${axis.stepMs}`.mapWith(Number).as('step');
}

function countFromHours(db: Queries, view: View, axis: Axis): Promise<StepCount[]> {
  const { measure, hour, site, amount } = siteHours;
  return db
    .select({ site, step: stepOf(sql`${hour}`, axis), articles: total(amount) })
    .from(siteHours, { forceIndex: 'primary' })
    .where(and(eq(measure, 'articles'), isInPeriod(hour, view), isOfSites(site, view.sites)))
    .groupBy(site, sql`step`);
}

function countFromArticles(db: Queries, view: View, axis: Axis): Promise<StepCount[]> {
  const { site, newsTime } = articles;
  const time = sql`timestampdiff(microsecond, '1970-01-01', ${newsTime}) div 1000`;
  return db
    .select({ site, step: stepOf(time, axis), articles: count() })
    .from(articles)
    .where(
      and(
        isInPeriod(newsTime, { from: new Date(view.from), to: new Date(view.to) }),
        isOfSites(site, view.sites),
      ),
    )
    .groupBy(site, sql`step`);
}

/** Whole hours are read from their sums, and only the rest article by article. */
async function countByStep(db: Queries, view: View, axis: Axis): Promise<StepCount[]> {
  const [from, to] = [ceilTo(view.from, HOUR), floorTo(view.to, HOUR)];
  const hasWholeHours = from < to && axis.start % HOUR === 0 && axis.stepMs % HOUR === 0;
  if (!hasWholeHours) return countFromArticles(db, view, axis);
  const parts = await Promise.all([
    countFromArticles(db, { ...view, to: from }, axis),
    countFromHours(db, { ...view, from, to }, axis),
    countFromArticles(db, { ...view, from: to }, axis),
  ]);
  return parts.flat();
}

export async function countArticles(db: Queries, view: View): Promise<number> {
  return sumOf(await countByStep(db, view, axisOf(view, 1, 'UTC')), ({ articles }) => articles);
}

export async function volumeOf(db: Queries, view: View, axis: Axis): Promise<Overview['volume']> {
  const bySite = groupBy(await countByStep(db, view, axis), ({ site }) => site);
  return [...bySite]
    .map(([site, rows]) => {
      const counts = zeros(axis);
      for (const row of rows) addAt(counts, row.step, row.articles);
      return { site, articles: sumOf(counts, Number), counts };
    })
    .sort((a, b) => b.articles - a.articles || (a.site < b.site ? -1 : 1));
}

export async function calendarOf(db: Queries): Promise<ReplyOf<typeof getCalendar>> {
  const { measure, hour, site, amount } = siteHours;
  const timeZone = await getTimeZone(db);
  const offset = zoneOffset(timeZone, Date.now());
  const [days, sites] = await Promise.all([
    db
      .select({
        day: sql`floor((${hour} + ${offset}) / ${DAY})`.mapWith(Number).as('day'),
        articles: sql`sum(if(${measure} = 'articles', ${amount}, 0))`.mapWith(Number),
      })
      .from(siteHours)
      // A place seen just before midnight lasts into a day that may have no readings.
      .where(
        or(notInArray(measure, [...LIST_FIGURES]), sql`(${hour} + ${offset}) % ${DAY} >= ${HOUR}`),
      )
      .groupBy(sql`day`)
      .orderBy(sql`day`),
    db
      .select({ site, articles: total(amount) })
      .from(siteHours)
      .where(eq(measure, 'articles'))
      .groupBy(site)
      .orderBy(desc(total(amount)), site),
  ]);

  const runs: { first: number; end: number; articles: number }[] = [];
  for (const { day, articles: published } of days) {
    const run = runs.at(-1);
    if (run?.end === day) Object.assign(run, { end: day + 1, articles: run.articles + published });
    else runs.push({ first: day, end: day + 1, articles: published });
  }
  const startOf = (day: number): string =>
    new Date(day * DAY - zoneOffset(timeZone, day * DAY - offset)).toISOString();
  const periods = runs.map((run) => ({
    from: startOf(run.first),
    to: startOf(run.end),
    articles: run.articles,
  }));
  return { periods: periods.reverse(), sites };
}
