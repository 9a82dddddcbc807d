import { DrizzleQueryError } from 'drizzle-orm';

/** The driver's code for an error, looking through the error that drizzle wraps it in. */
export function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'code' in error && typeof error.code === 'string' ? error.code : codeOf(error.cause);
}

/** Thrown inside `transact` when what the transaction read has since been changed by another. */
export class LostRace extends Error {
  override readonly name = 'LostRace';
}

export function isLockConflict(error: unknown): boolean {
  const code = codeOf(error);
  return (
    error instanceof LostRace || code === 'ER_LOCK_DEADLOCK' || code === 'ER_LOCK_WAIT_TIMEOUT'
  );
}

const OUTAGE_CODES = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
  'ETIMEDOUT',
  'PROTOCOL_CONNECTION_LOST',
  'ER_CLIENT_INTERACTION_TIMEOUT',
  'ER_CON_COUNT_ERROR',
  'ER_DISK_FULL',
  'ER_OPTION_PREVENTS_STATEMENT',
  'ER_RECORD_FILE_FULL',
  'ER_SERVER_SHUTDOWN',
  'ER_CONNECTION_KILLED',
  'ER_QUERY_INTERRUPTED',
  // A full disk, by where it was noticed.
  'ER_DISK_FULL_NOWAIT',
  'ER_ERROR_DURING_COMMIT',
  'ER_ERROR_ON_WRITE',
  'ER_GET_ERRNO',
  'ER_TEMP_FILE_WRITE_FAILURE',
  // A replication group that is changing its primary.
  'ER_READ_ONLY_MODE',
  'ER_RUN_HOOK_ERROR',
  'ER_TRANSACTION_ROLLBACK_DURING_COMMIT',
]);

/** The database is away or cannot write: nothing is wrong with the request, and it may pass later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // The driver marks as fatal whatever ends a connection.
  if ('fatal' in error && error.fatal === true) return true;
  return OUTAGE_CODES.has(codeOf(error) ?? '') || isOutage(error.cause);
}

/** The error to show or log. Drizzle's wrapper quotes the statement's values, articles included. */
export function rootCause(error: unknown): unknown {
  if (!(error instanceof DrizzleQueryError)) return error;
  return Object.assign(new Error(error.cause?.message), { code: codeOf(error) });
}
