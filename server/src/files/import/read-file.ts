import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import type { Columns } from './columns';
import { readCsv } from './csv';
import { readJsonLines } from './json-lines';
import { peek } from './peek';
import { UnreadableFile, type FileRow } from './rows';
import { decodeText } from './text';
import { readXlsx } from './xlsx';

export interface IncomingFile {
  name: string;
  bytes: AsyncIterable<Buffer>;
}

const GZIP = '1f8b';
const ZIP = '504b';
const OLD_EXCEL = 'd0cf';

async function* gunzip(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  try {
    yield* pipeline(bytes, createGunzip({ chunkSize: 2 ** 16 }), () => undefined);
  } catch (error) {
    throw new UnreadableFile(`its compression is damaged (${(error as Error).message})`, {
      code: 'damaged',
    });
  }
}

/** Goes by what a file holds, since downloads and pipes often lose their proper names. */
export async function* readFile(
  { name, bytes }: IncomingFile,
  onColumns: (columns: Columns) => void,
): AsyncGenerator<FileRow> {
  const { head, whole } = await peek(bytes, 2);
  const signature = Buffer.concat(head).toString('hex', 0, 2);
  if (signature === OLD_EXCEL) {
    throw new UnreadableFile(
      'it is an old or password-protected workbook: save it as XLSX or CSV',
      { code: 'old-workbook' },
    );
  }
  if (signature === ZIP) return yield* readXlsx(whole, onColumns);

  const text = await peek(decodeText(signature === GZIP ? gunzip(whole) : whole), 1000);
  const start = text.head.join('');
  if (start === '') throw new UnreadableFile('it is empty', { code: 'empty' });
  const isJson = /\.(jsonl?|ndjson)(\.gz)?$/i.test(name) || /^\s*(\[\s*)?(\{|$)/.test(start);
  yield* (isJson ? readJsonLines : readCsv)(text.whole, onColumns);
}
