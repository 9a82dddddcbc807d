import { transcode } from 'node:buffer';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import { sql, type SQL } from 'drizzle-orm';
import { bigint, customType, datetime, type MySqlColumn } from 'drizzle-orm/mysql-core';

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

const LENGTH_BYTES = 4;
/** On news, the default level takes a fifth longer and saves 1%. */
const LEVEL = 3;

function compress(text: string): Buffer {
  const plain = Buffer.from(text);
  if (plain.length === 0) return plain;
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(plain.length);
  return Buffer.concat([
    length,
    deflateSync(plain, { level: LEVEL, chunkSize: plain.length + constants.Z_MIN_CHUNK }),
  ]);
}

function uncompress(stored: Buffer): string {
  if (stored.length === 0) return '';
  // One piece that is just large enough costs less than the default's 16 KB.
  const chunkSize = stored.readUInt32LE() + constants.Z_MIN_CHUNK;
  const plain = inflateSync(stored.subarray(LENGTH_BYTES), { chunkSize });
  // On Chinese this is four times as fast as `toString` alone.
  return transcode(plain, 'utf8', 'utf16le').toString('utf16le');
}

/** Text in about half the space. The format is that of SQL's `COMPRESS`, so SQL can read it too. */
export const compressedText = customType<{ data: string; driverData: Buffer }>({
  dataType: () => 'mediumblob',
  toDriver: compress,
  fromDriver: uncompress,
});

/** A `compressedText` column as text, for use within SQL. */
export function plainText(column: MySqlColumn): SQL<string> {
  return sql`convert(uncompress(${column}) using utf8mb4)`;
}
