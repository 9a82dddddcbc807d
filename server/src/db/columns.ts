import { bigint, customType, datetime } from 'drizzle-orm/mysql-core';

type WholeNumberColumn = ReturnType<typeof bigint<'number'>>;

/** A key, or a count that may pass 32 bits. */
export function wholeNumber(): WholeNumberColumn {
  return bigint({ mode: 'number', unsigned: true });
}

/** A time in UTC, to the millisecond. */
export function utcTime(): ReturnType<typeof datetime<'date'>> {
  return datetime({ mode: 'date', fsp: 3 });
}

/** The 16 bytes that `digestOf` gives. */
export const digest = customType<{ data: Buffer }>({ dataType: () => 'binary(16)' });

export const bytes = customType<{ data: Buffer }>({ dataType: () => 'longblob' });
