import * as z from 'zod';
import { messageLanguage } from './channels';
import { endpoint } from './endpoint';
import {
  idInAddress,
  idParams,
  instant,
  pageQuery,
  rowId,
  scopeQuery,
  text,
  timeOfDay,
} from './fields';

export const REPORT_FORMATS = ['html', 'docx'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export const CADENCES = ['daily', 'weekly', 'monthly'] as const;

const appearance = {
  format: z.enum(REPORT_FORMATS).default('html'),
  language: messageLanguage.default('zh'),
};

const ONE_SUBJECT = 'Give a storyId or a watchId, not both';

function hasOneSubject({ storyId, watchId }: { storyId?: unknown; watchId?: unknown }): boolean {
  return !storyId || !watchId;
}

export const reportRequest = scopeQuery
  .extend({
    storyId: idInAddress.optional(),
    watchId: idInAddress.optional(),
    ...appearance,
  })
  .refine(hasOneSubject, ONE_SUBJECT)
  .refine(
    ({ storyId, from, to }) => !storyId || !(from ?? to),
    "A story's report covers its whole life, so leave out from and to",
  );
export type ReportRequest = z.output<typeof reportRequest>;

export const makeReport = endpoint({
  method: 'GET',
  path: '/api/v1/reports/on-demand',
  summary: 'A report on a story, on one of your watches, or on all news of a period, as a file.',
  access: 'read',
  query: reportRequest,
});

/** In the team's time zone. A monthly report is made on the first. */
export const reportTiming = z.object({
  cadence: z.enum(CADENCES),
  time: timeOfDay,
  /** For a weekly report: 1 is Monday, and 7 Sunday. */
  weekday: z.int().min(1).max(7).default(1),
});
export type ReportTiming = z.output<typeof reportTiming>;

const scheduleFields = reportTiming.extend({
  name: text(100).min(1, 'is missing'),
  storyId: rowId.nullable().default(null),
  watchId: rowId.nullable().default(null),
  /** None means all. */
  sites: z.array(text(255)).max(200).default([]),
  ...appearance,
  channelIds: z.array(rowId).max(20).default([]),
});
export type ScheduleFields = z.output<typeof scheduleFields>;

const scheduleInput = scheduleFields.refine(hasOneSubject, ONE_SUBJECT);

export const reportSchedule = scheduleFields.extend({
  id: rowId,
  nextAt: instant,
  /** Why the last attempt made no report. */
  failure: z.string().nullable(),
});
export type ReportSchedule = z.infer<typeof reportSchedule>;

export const listReportSchedules = endpoint({
  method: 'GET',
  path: '/api/v1/reports/schedules',
  summary: 'Your scheduled reports.',
  access: 'edit',
  reply: z.object({ schedules: z.array(reportSchedule) }),
});

export const createReportSchedule = endpoint({
  method: 'POST',
  path: '/api/v1/reports/schedules',
  summary: 'Schedule a report. Each one covers the time since the one before.',
  access: 'edit',
  body: scheduleInput,
  reply: reportSchedule,
});

export const updateReportSchedule = endpoint({
  method: 'PUT',
  path: '/api/v1/reports/schedules/:id',
  summary: "Replace a schedule's settings.",
  access: 'edit',
  params: idParams,
  body: scheduleInput,
  reply: reportSchedule,
});

export const deleteReportSchedule = endpoint({
  method: 'DELETE',
  path: '/api/v1/reports/schedules/:id',
  summary: 'End a schedule. The reports that it made are kept.',
  access: 'edit',
  params: idParams,
});

const keptReport = z.object({
  id: rowId,
  name: z.string(),
  format: z.enum(REPORT_FORMATS),
  from: instant,
  to: instant,
  createdAt: instant,
});

export const listReports = endpoint({
  method: 'GET',
  path: '/api/v1/reports',
  summary: 'The reports that your schedules have made, latest first.',
  access: 'edit',
  query: z.object(pageQuery(20, 500)),
  reply: z.object({ total: z.number(), reports: z.array(keptReport) }),
});

export const downloadReport = endpoint({
  method: 'GET',
  path: '/api/v1/reports/:id/file',
  summary: "A kept report's file.",
  access: 'edit',
  params: idParams,
});

export const deleteReport = endpoint({
  method: 'DELETE',
  path: '/api/v1/reports/:id',
  summary: 'Delete a kept report.',
  access: 'edit',
  params: idParams,
});
