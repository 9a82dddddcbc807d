import { Problem } from '@newsvane/shared/api/problem';
import type { ReportSchedule, ScheduleFields } from '@newsvane/shared/api/reports';
import { and, eq, sql, type SQL } from 'drizzle-orm';
import { ownChannel } from '../channels/channels';
import type { Owner } from '../channels/owner';
import type { Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { findStory } from '../stories/corrections';
import { ownWatch } from '../watches/watches';
import { reportSchedules, type StoredSchedule } from './tables';
import { timeAfter, timeBefore } from './timing';

function describe({ id, fields, dueAt, failure }: StoredSchedule): ReportSchedule {
  return { ...fields, id, nextAt: dueAt.toISOString(), failure };
}

function isOwn(owner: Owner, id?: number): SQL | undefined {
  return and(eq(reportSchedules.owner, owner), id ? eq(reportSchedules.id, id) : undefined);
}

export async function schedulesOf(
  db: Queries,
  owner: Owner,
  id?: number,
): Promise<ReportSchedule[]> {
  const rows = await db
    .select()
    .from(reportSchedules)
    .where(isOwn(owner, id))
    .orderBy(reportSchedules.id);
  return rows.map(describe);
}

async function ownSchedule(db: Queries, owner: Owner, id: number): Promise<ReportSchedule> {
  const [found] = await schedulesOf(db, owner, id);
  if (!found) throw new Problem(404, `You have no scheduled report ${id}.`);
  return found;
}

/** A schedule's next time and one whole period before it, once all that it names is found. */
async function plan(
  db: Queries,
  owner: Owner,
  fields: ScheduleFields,
): Promise<Pick<StoredSchedule, 'dueAt' | 'coveredTo'>> {
  if (fields.storyId) await findStory(db, fields.storyId);
  if (fields.watchId) await ownWatch(db, owner, fields.watchId);
  for (const id of fields.channelIds) await ownChannel(db, owner, id);
  const timeZone = await getTimeZone(db);
  const dueAt = timeAfter(fields, timeZone, new Date());
  return { dueAt, coveredTo: timeBefore(fields, timeZone, dueAt) };
}

export async function addSchedule(
  db: Queries,
  owner: Owner,
  fields: ScheduleFields,
): Promise<ReportSchedule> {
  const times = await plan(db, owner, fields);
  const [{ insertId }] = await db.insert(reportSchedules).values({ owner, fields, ...times });
  return ownSchedule(db, owner, insertId);
}

export async function changeSchedule(
  db: Queries,
  owner: Owner,
  id: number,
  fields: ScheduleFields,
): Promise<ReportSchedule> {
  const { dueAt, coveredTo } = await plan(db, owner, fields);
  // New times may make the next report overlap the last, but never leave a hole between them.
  const earlier = sql`least(${reportSchedules.coveredTo}, ${sql.param(coveredTo, reportSchedules.coveredTo)})`;
  await db
    .update(reportSchedules)
    .set({ fields, dueAt, coveredTo: earlier, failure: null })
    .where(isOwn(owner, id));
  return ownSchedule(db, owner, id);
}

export async function removeSchedule(db: Queries, owner: Owner, id: number): Promise<void> {
  await ownSchedule(db, owner, id);
  await db.delete(reportSchedules).where(isOwn(owner, id));
}
