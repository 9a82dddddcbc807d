import type { Rejection } from '@newsvane/shared/api/fields';
import { describeIssues } from '@newsvane/shared/api/problem';
import type * as z from 'zod';

export interface ValidatedRows<Row> {
  valid: Row[];
  /** Where each valid row stood in the request. */
  indexes: number[];
  rejected: Rejection[];
}

/** Validates the rows of a request one by one, so that a bad row costs only itself. */
export function validateRows<Row>(
  schema: z.ZodType<Row>,
  rows: readonly unknown[],
): ValidatedRows<Row> {
  const result: ValidatedRows<Row> = { valid: [], indexes: [], rejected: [] };
  for (const [index, row] of rows.entries()) {
    const parsed = schema.safeParse(row);
    if (parsed.success) {
      result.valid.push(parsed.data);
      result.indexes.push(index);
    } else {
      result.rejected.push({ index, reason: describeIssues(parsed.error) });
    }
  }
  return result;
}
