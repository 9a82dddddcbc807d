import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@newsvane/shared/api/files';
import { CSV_START, toCsvLine } from '@newsvane/shared/values/spreadsheet';
import { toSheet } from './sheet';
import { formatTime, type Table } from './table';
import { xlsxBytes } from './xlsx';

function withTextTime<T>(value: T | Date): T | string {
  return value instanceof Date ? formatTime(value) : value;
}

async function* jsonLines({ columns, pages }: Table): AsyncGenerator<string> {
  for await (const page of pages) {
    const lines = page.map((row) => {
      const entries = columns.map((column) => [column, withTextTime(row[column] ?? null)]);
      return `${JSON.stringify(Object.fromEntries(entries))}\n`;
    });
    yield lines.join('');
  }
}

async function* csvLines(table: Table): AsyncGenerator<string> {
  const { header, cellsOf } = await toSheet(table);
  yield CSV_START + toCsvLine(header);
  for await (const page of table.pages) {
    yield page.map((row) => toCsvLine(cellsOf(row).map(withTextTime))).join('');
  }
}

const WRITERS: Record<ExportFormat, (table: Table) => AsyncIterable<string | Buffer>> = {
  jsonl: jsonLines,
  csv: csvLines,
  xlsx: xlsxBytes,
};

/** Streams a table, no faster than `output` takes it. */
export function writeTable(table: Table, format: ExportFormat, output: Writable): Promise<void> {
  return pipeline(WRITERS[format](table), output);
}
