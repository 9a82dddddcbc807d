import { LIST_FIGURES } from '@newsvane/shared/api/figures';
import { entryOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { and, gt, gte, inArray, lt, sql } from 'drizzle-orm';
import { floorTo, type View } from '../../attention/period';
import { isOfSites } from '../../attention/site-hour-store';
import { siteHours } from '../../attention/tables';
import { sources } from '../../crawl/sources/tables';
import { incoming, insertRows } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { sourceHours } from '../tables';
import type { Evidence } from './gaps';

/** Far enough to tell whether collection was under way when a period began. */
const LOOKED_BACK = DAY;

/** Notes the hour and the outcome of each source's last run, if that was after `since`. */
export async function noteRuns(db: Queries, since: Date): Promise<void> {
  const { id, site, lastRunAt, failureCause } = sources;
  const ran = await db
    .select({ id, site, lastRunAt, failureCause })
    .from(sources)
    .where(gt(lastRunAt, since))
    .orderBy(id);
  const rows = ran.map((source) => ({
    hour: floorTo(Number(source.lastRunAt), HOUR),
    sourceId: source.id,
    site: source.site,
    answered: source.failureCause === null,
  }));
  const { answered } = sourceHours;
  await insertRows(db, sourceHours, rows, { answered: sql`${answered} or ${incoming(answered)}` });
}

/** For each site, leaving out the sources that have no bearing on the report. */
export async function loadEvidence(
  db: Queries,
  view: View,
  ignoredSources: readonly number[],
): Promise<Evidence[]> {
  const { to, sites } = view;
  const since = view.from - LOOKED_BACK;
  const isInView = (table: typeof siteHours | typeof sourceHours): ReturnType<typeof and> =>
    and(gte(table.hour, since), lt(table.hour, to), isOfSites(table.site, sites));
  const [runs, hours] = await Promise.all([
    db.select().from(sourceHours).where(isInView(sourceHours)).orderBy(sourceHours.hour),
    db
      .select({ measure: siteHours.measure, site: siteHours.site, hour: siteHours.hour })
      .from(siteHours)
      .where(
        and(
          inArray(siteHours.measure, ['articles', ...LIST_FIGURES]),
          gt(siteHours.amount, 0),
          isInView(siteHours),
        ),
      )
      .orderBy(siteHours.hour),
  ]);

  const bySite = new Map<string, Evidence>();
  const of = (site: string): Evidence =>
    entryOf(bySite, site, () => ({ site, since, runs: [], listedHours: [], articleHours: [] }));
  for (const run of runs) {
    if (!ignoredSources.includes(run.sourceId)) of(run.site).runs.push(run);
  }
  for (const { measure, site, hour } of hours) {
    of(site)[measure === 'articles' ? 'articleHours' : 'listedHours'].push(hour);
  }
  return [...bySite.values()].filter(({ runs: ran, listedHours, articleHours }) =>
    [ran.at(-1)?.hour, listedHours.at(-1), articleHours.at(-1)].some(
      (last = since) => last > view.from - HOUR,
    ),
  );
}
