import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as z from 'zod';
import { codeOf } from '../db/errors';

// A backup is gzipped JSON Lines: a header, each table followed by its rows, and an ending. A row
// is a list of texts and nulls, which both engines read and write alike.

export const FORMAT = 'newsvane-backup';
export const FORMAT_VERSION = 1;

const header = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  takenAt: z.string(),
  /** The migration statements that had run: how many, and a digest of them all. */
  schema: z.object({ steps: z.int().positive(), digest: z.string() }),
});
export type Header = z.infer<typeof header>;

const tableStart = z.object({
  table: z.string(),
  /** A binary column's values are in base64. */
  columns: z.array(z.object({ name: z.string(), binary: z.boolean() })),
  /** So that the id of a deleted row is not given out again. */
  nextId: z.string().regex(/^\d+$/).nullable(),
});
export type TableStart = z.infer<typeof tableStart>;

const ending = z.object({ rows: z.int() });

export type Row = (string | null)[];

export interface Contents {
  header: Header;
  tables: TableStart[];
  rows: number;
}

class UnknownVersion extends Error {}

async function* linesOf(file: string): AsyncGenerator<string> {
  // The iteration below reports whatever fails.
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 2 ** 18 }), () => {});
  let rest = '';
  for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest !== '') yield rest;
}

function readHeader(line: unknown): Header {
  const { version } = header.pick({ format: true, version: true }).parse(line);
  if (version > FORMAT_VERSION) throw new UnknownVersion();
  return header.parse(line);
}

/** Reads a backup to its end, which is where gzip's checksum is, and hands over each row. */
export async function readBackup(
  file: string,
  onRow?: (table: TableStart, row: Row) => Promise<void> | undefined,
): Promise<Contents> {
  let contents: Contents | undefined;
  let hasEnded = false;
  for await (const text of linesOf(file)) {
    const line = JSON.parse(text) as object;
    if (hasEnded) throw new Error('It goes on after its end.');
    if (!contents) {
      contents = { header: readHeader(line), tables: [], rows: 0 };
    } else if (Array.isArray(line)) {
      const table = contents.tables.at(-1);
      if (table?.columns.length !== line.length) throw new Error('A row fits no table.');
      contents.rows++;
      await onRow?.(table, line as Row);
    } else if ('table' in line) {
      contents.tables.push(tableStart.parse(line));
    } else {
      if (ending.parse(line).rows !== contents.rows) throw new Error('Rows are missing.');
      hasEnded = true;
    }
  }
  if (!contents || !hasEnded) throw new Error('It ends too early.');
  return contents;
}

export function fromNewerVersion(file: string): Error {
  return new Error(`${file} is from a newer or different version of Newsvane. Update Newsvane.`);
}

/** Reads the whole file, and fails with one line unless it is sound. */
export async function verifyBackup(file: string): Promise<Contents> {
  try {
    return await readBackup(file);
  } catch (error) {
    if (error instanceof UnknownVersion) throw fromNewerVersion(file);
    const isUnreadable = error instanceof Error && 'syscall' in error;
    const fault = isUnreadable
      ? `cannot be read (${codeOf(error)})`
      : 'is damaged, or is no Newsvane backup';
    throw new Error(`${file} ${fault}. Nothing was changed.`, { cause: error });
  }
}
