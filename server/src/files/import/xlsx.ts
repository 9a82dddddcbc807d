import type { Sheet } from 'read-excel-file/node';
import type { Columns } from './columns';
import { UnreadableFile, type FileRow } from './rows';
import { HEADER_DEPTH, headerScore, noHeader, readTable, type TableLine } from './table';

/** A workbook is read whole, and takes many times its size in memory. */
const MAX_MEGABYTES = 50;

async function readSheets(bytes: AsyncIterable<Buffer>): Promise<Sheet[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_MEGABYTES * 2 ** 20) {
      throw new UnreadableFile(`it is a workbook of over ${MAX_MEGABYTES} MB: save it as CSV`, {
        code: 'large-workbook',
        value: `${MAX_MEGABYTES} MB`,
      });
    }
  }
  const { default: readWorkbook } = await import('read-excel-file/node');
  return readWorkbook(Buffer.concat(chunks), { trim: false }).catch(() => {
    throw new UnreadableFile('it is not an XLSX workbook, or it is damaged', { code: 'damaged' });
  });
}

function textOf(cell: unknown): string {
  // A sheet's dates have no zone: the reader gives the clock's time as if it were UTC.
  if (cell instanceof Date) return cell.toISOString().replace('Z', '');
  if (typeof cell === 'number') {
    // A sheet keeps 15 digits, so a longer id is shown as what it is: rounded.
    return Math.abs(cell) >= 1e15 ? cell.toExponential() : String(cell);
  }
  return typeof cell === 'string' || typeof cell === 'boolean' ? String(cell) : '';
}

function linesOf({ sheet, data }: Sheet): TableLine[] {
  return data.map((row, index) => ({ place: { sheet, line: index + 1 }, cells: row.map(textOf) }));
}

/** Reads every sheet that has our columns. A cover sheet or a chart's data has not. */
export async function* readXlsx(
  bytes: AsyncIterable<Buffer>,
  onColumns: (columns: Columns) => void,
): AsyncGenerator<FileRow> {
  const tables = (await readSheets(bytes))
    .map(linesOf)
    .filter((lines) => lines.slice(0, HEADER_DEPTH).some(({ cells }) => headerScore(cells) > 0));
  if (tables.length === 0) throw noHeader();
  for (const lines of tables) yield* readTable(lines, onColumns);
}
