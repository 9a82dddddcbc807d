import { FIGURES } from '@newsvane/shared/api/figures';
import type { ImportFault, RejectedRow } from '@newsvane/shared/api/files';
import { describeIssues } from '@newsvane/shared/api/problem';
import type * as z from 'zod';
import { rejection, type Fields, type Place } from './rows';

const CODE_OF_FIELD = new Map<string, ImportFault['code']>([
  ['publishedAt', 'bad-time'],
  ['observedAt', 'bad-time'],
  ['url', 'bad-address'],
  ['images', 'bad-address'],
  ...FIGURES.map((figure) => [figure, 'bad-count'] as const),
]);

function faultOf(issue: z.core.$ZodIssue, fields: Fields): ImportFault {
  const [field] = issue.path;
  if (typeof field !== 'string') return { code: 'incomplete-reading' };
  if (issue.code === 'too_big') return { code: 'too-long', field, value: String(issue.maximum) };
  const cell = fields[field] ?? '';
  const value = (typeof cell === 'string' ? cell.trim() : JSON.stringify(cell)).slice(0, 40);
  if (!value) return { code: 'missing', field };
  return { code: CODE_OF_FIELD.get(field) ?? 'bad-value', field, value };
}

export function rejectInvalid(place: Place, fields: Fields, error: z.ZodError): RejectedRow {
  const faults = error.issues.slice(0, 5).map((issue) => faultOf(issue, fields));
  return rejection(place, describeIssues(error), ...faults);
}
