import type { FailureCause, TaskFailure } from '@newsvane/shared/api/tasks';
import { fitMessage } from '@newsvane/shared/collect/fit';

/** The failure in a row that keeps one as two columns. */
export function storedFailure(row: {
  failureCause: FailureCause | null;
  failureMessage: string | null;
}): TaskFailure | null {
  return (
    row.failureCause && { cause: row.failureCause, message: fitMessage(row.failureMessage ?? '') }
  );
}
