import { Problem } from '@newsvane/shared/api/problem';
import {
  createReportSchedule,
  deleteReport,
  deleteReportSchedule,
  downloadReport,
  listReports,
  listReportSchedules,
  makeReport,
  updateReportSchedule,
} from '@newsvane/shared/api/reports';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import { ownerOf } from '../channels/owner';
import type { Context } from '../context';
import { route, type Caller, type Route } from '../http/route';
import { make } from './make';
import { addSchedule, changeSchedule, removeSchedule, schedulesOf } from './schedules';
import { reports } from './tables';

function isOwn(caller: Caller, id: number): SQL | undefined {
  return and(eq(reports.owner, ownerOf(caller)), eq(reports.id, id));
}

function missing(id: number): Problem {
  return new Problem(404, `You have no report ${id}.`);
}

export function reportRoutes({ db }: Context): Route[] {
  return [
    route(makeReport, async ({ caller, query, response }) => {
      const { fileName, content } = await make(db, ownerOf(caller), query);
      response.attachment(fileName).send(content);
    }),

    route(listReportSchedules, async ({ caller }) => ({
      schedules: await schedulesOf(db, ownerOf(caller)),
    })),

    route(createReportSchedule, ({ caller, body }) => addSchedule(db, ownerOf(caller), body)),

    route(updateReportSchedule, ({ caller, params, body }) =>
      changeSchedule(db, ownerOf(caller), params.id, body),
    ),

    route(deleteReportSchedule, ({ caller, params }) =>
      removeSchedule(db, ownerOf(caller), params.id),
    ),

    route(listReports, async ({ caller, query: { limit, offset } }) => {
      const { id, name, format, beginsAt, endsAt, createdAt, owner } = reports;
      const isCallers = eq(owner, ownerOf(caller));
      const rows = await db
        .select({ id, name, format, from: beginsAt, to: endsAt, createdAt })
        .from(reports)
        .where(isCallers)
        .orderBy(desc(id))
        .limit(limit)
        .offset(offset);
      return {
        total: await db.$count(reports, isCallers),
        reports: rows.map((row) => ({
          ...row,
          from: row.from.toISOString(),
          to: row.to.toISOString(),
          createdAt: row.createdAt.toISOString(),
        })),
      };
    }),

    route(downloadReport, async ({ caller, params: { id }, response }) => {
      const [report] = await db.select().from(reports).where(isOwn(caller, id));
      if (!report) throw missing(id);
      response.attachment(report.fileName).send(report.content);
    }),

    route(deleteReport, async ({ caller, params: { id } }) => {
      const [{ affectedRows }] = await db.delete(reports).where(isOwn(caller, id));
      if (affectedRows === 0) throw missing(id);
    }),
  ];
}
