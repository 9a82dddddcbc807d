import { Problem } from '@newsvane/shared/api/problem';
import type { ReportFormat } from '@newsvane/shared/api/reports';
import { MINUTE } from '@newsvane/shared/values/time';
import { and, eq, lte } from 'drizzle-orm';
import { channelsOf } from '../channels/channels';
import { queueMessage } from '../channels/deliveries';
import { currentOwners } from '../channels/owner';
import { channels } from '../channels/tables';
import type { Context } from '../context';
import { isAmong } from '../db/bulk';
import { rootCause } from '../db/errors';
import { transact, type Database, type Queries } from '../db/pool';
import { getTimeZone } from '../preferences/preferences';
import { LONGEST_PERIOD } from './facts/subject';
import { make, type MadeReport } from './make';
import { reports, reportSchedules, type StoredSchedule } from './tables';
import { latestTime, timeAfter } from './timing';

/** A schedule that is found this late was slept through, and so was collection. */
const OVERSLEPT = 10 * MINUTE;
const TIME_TO_COLLECT = 5 * MINUTE;
/** After this a claim lapses, so the work of a process that died or failed is done again. */
const CLAIM_LASTS = 15 * MINUTE;

const CONTENT_TYPES: Record<ReportFormat, string> = {
  html: 'text/html; charset=utf-8',
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

/** Changes a schedule, unless another process or an edit has moved it since it was read. */
async function advance(
  db: Queries,
  { id, dueAt }: StoredSchedule,
  changes: Partial<StoredSchedule>,
): Promise<boolean> {
  const [{ affectedRows }] = await db
    .update(reportSchedules)
    .set(changes)
    .where(and(eq(reportSchedules.id, id), eq(reportSchedules.dueAt, dueAt)));
  return affectedRows > 0;
}

async function keepAndSend(tx: Queries, schedule: StoredSchedule, made: MadeReport): Promise<void> {
  const { owner, fields } = schedule;
  const { name, format } = fields;
  const { period, brief, fileName, content } = made;
  const [beginsAt, endsAt, createdAt] = [new Date(period.from), new Date(period.to), new Date()];
  await tx
    .insert(reports)
    .values({ owner, name, format, beginsAt, endsAt, createdAt, fileName, content });
  const recipients = await channelsOf(tx, owner, isAmong(channels.id, fields.channelIds));
  const attachment = { name: fileName, contentType: CONTENT_TYPES[format], content };
  await queueMessage(tx, recipients, { kind: 'report', title: name, items: brief }, { attachment });
}

/** One report for all the time since the last, however many of its times were missed. */
async function fulfil(db: Database, schedule: StoredSchedule, now: Date): Promise<void> {
  const { owner, fields, coveredTo } = schedule;
  const timeZone = await getTimeZone(db);
  const to = latestTime(fields, timeZone, now);
  const from = new Date(Math.max(coveredTo.getTime(), to.getTime() - LONGEST_PERIOD));
  const dueAt = timeAfter(fields, timeZone, now);
  if (from >= to) {
    // The team's time zone has changed, and with it the schedule's times.
    await advance(db, schedule, { dueAt });
    return;
  }

  try {
    const made = await make(db, owner, {
      ...(fields.storyId ? { storyId: fields.storyId } : { from, to }),
      watchId: fields.watchId ?? undefined,
      site: fields.sites.length > 0 ? fields.sites : undefined,
      format: fields.format,
      language: fields.language,
    });
    await transact(db, async (tx) => {
      const isOurs = await advance(tx, schedule, { dueAt, coveredTo: to, failure: null });
      if (isOurs) await keepAndSend(tx, schedule, made);
    });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // A refusal, such as for a deleted watch, would only be repeated.
    await advance(db, schedule, { dueAt, coveredTo: to, failure: error.message });
  }
}

export async function runDueSchedules({ db, log }: Context, now: Date): Promise<void> {
  const due = await db.select().from(reportSchedules).where(lte(reportSchedules.dueAt, now));
  if (due.length === 0) return;
  const owners = await currentOwners(db);
  const after = (delay: number): Date => new Date(now.getTime() + delay);

  for (const schedule of due) {
    if (!owners.has(schedule.owner)) continue;
    if (schedule.dueAt < after(-OVERSLEPT)) {
      await advance(db, schedule, { dueAt: after(TIME_TO_COLLECT) });
      continue;
    }
    const claimed = { ...schedule, dueAt: after(CLAIM_LASTS) };
    if (!(await advance(db, schedule, { dueAt: claimed.dueAt }))) continue;
    await fulfil(db, claimed, now).catch(async (error: unknown) => {
      log.error({ schedule: schedule.id, err: rootCause(error) }, 'A report will be tried again');
      await advance(db, claimed, { failure: "It could not be made. The server's log says why." });
    });
  }
}
