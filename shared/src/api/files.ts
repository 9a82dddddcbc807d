import * as z from 'zod';
import { endpoint } from './endpoint';
import { idInAddress, omissible, scopeQuery, text } from './fields';
import { queryText } from './search';
import { listStories } from './stories';

export const EXPORT_KINDS = ['articles', 'stories', 'readings'] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

export const EXPORT_FORMATS = ['jsonl', 'csv', 'xlsx'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** What is wrong with a row or a file, so that an interface can say it in its user's language. */
export const importFault = z.object({
  code: z.enum([
    'missing',
    'too-long',
    'bad-time',
    'bad-count',
    'bad-address',
    'bad-value',
    'rounded-id',
    'extra-cells',
    'totals-row',
    'not-json',
    'incomplete-reading',
    'no-such-article',
    'empty',
    'no-header',
    'rival-columns',
    'lists-stories',
    'bad-csv',
    'long-line',
    'json-document',
    'bad-encoding',
    'damaged',
    'old-workbook',
    'large-workbook',
  ]),
  field: z.string().optional(),
  /** The cell, heading, line or limit that it is about. */
  value: z.string().optional(),
});
export type ImportFault = z.infer<typeof importFault>;

export const rejectedRow = z.object({
  /** From 1: the line on which the row starts, or its row in the sheet. */
  line: z.number(),
  sheet: z.string().optional(),
  reason: z.string(),
  faults: z.array(importFault),
});
export type RejectedRow = z.infer<typeof rejectedRow>;

export const importReport = z.object({
  /** The rows that were stored, including those that were there already. */
  articles: z.number(),
  readings: z.number(),
  rejectedCount: z.number(),
  /** The first thousand. */
  rejected: z.array(rejectedRow),
  ignoredColumns: z.array(z.string()),
  /** Why the file could not be read to its end. The rows before that are stored. */
  failure: z.string().optional(),
  failureFault: importFault.optional(),
});
export type ImportReport = z.infer<typeof importReport>;

export const importFile = endpoint({
  method: 'POST',
  path: '/api/v1/imports',
  summary: 'Import the file that is the body: JSON Lines, CSV or XLSX, plain or gzipped.',
  access: 'edit',
  query: z.object({ name: text(255).default('') }),
  reply: importReport,
});

/** Which articles an export is about. With nothing set, all of them. */
export const exportFilter = scopeQuery.extend({
  q: omissible(queryText),
  story: omissible(idInAddress),
});
export type ExportFilter = z.output<typeof exportFilter>;

const format = z.enum(EXPORT_FORMATS).default('jsonl');

export const exportRanking = endpoint({
  method: 'GET',
  path: '/api/v1/exports/ranking',
  summary: "Download a period's ranking, with each story's index and growth.",
  access: 'read',
  query: listStories.query.extend({ format }),
});

export const exportFile = endpoint({
  method: 'GET',
  path: '/api/v1/exports/:kind',
  summary: 'Download articles, stories or readings.',
  access: 'read',
  params: z.object({ kind: z.enum(EXPORT_KINDS) }),
  query: exportFilter.extend({ format }),
});
