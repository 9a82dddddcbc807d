import { PassThrough, type Writable } from 'node:stream';
import type { Worksheet } from 'exceljs';
import { toSheet, type Cell } from './sheet';
import { onBeijingClock, type Table } from './table';

/** Excel's limit, less the header. The rest go on in another sheet. */
const ROWS_PER_SHEET = 1_048_575;

function layoutOf(heading: string): { width: number; style?: { numFmt: string } } {
  if (heading.endsWith('At')) return { width: 18, style: { numFmt: 'yyyy-mm-dd hh:mm' } };
  return { width: /^(title|body|url|extract|keywords)/.test(heading) ? 50 : 14 };
}

/** A sheet's dates have no zone, and those without one are Beijing's. */
function toSheetValue(cell: Cell): Cell {
  return cell instanceof Date ? onBeijingClock(cell) : cell;
}

/** The library ignores back pressure, and would queue all the rows that it has yet to compress. */
async function untilZipped(sheet: Worksheet): Promise<void> {
  const { pipes } = (sheet as Worksheet & { stream: { pipes: Writable[] } }).stream;
  for (const pipe of pipes) await new Promise((resolve) => pipe.write(Buffer.alloc(0), resolve));
}

export async function* xlsxBytes(table: Table): AsyncGenerator<Buffer> {
  const { default: excel } = await import('exceljs');
  const { header, cellsOf } = await toSheet(table);
  const written: Buffer[] = [];
  const stream = new PassThrough().on('data', (chunk: Buffer) => written.push(chunk));
  const workbook = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });

  let sheetCount = 0;
  function addSheet(): Worksheet {
    const views = [{ state: 'frozen' as const, ySplit: 1 }];
    const added = workbook.addWorksheet(`Newsvane ${++sheetCount}`, { views });
    added.columns = header.map((heading) => ({ header: heading, ...layoutOf(heading) }));
    added.getRow(1).font = { bold: true };
    return added;
  }

  let sheet = addSheet();
  let rowCount = 0;
  for await (const page of table.pages) {
    for (const row of page) {
      if (rowCount++ === sheetCount * ROWS_PER_SHEET) {
        sheet.commit();
        sheet = addSheet();
      }
      sheet.addRow(cellsOf(row).map(toSheetValue)).commit();
    }
    await untilZipped(sheet);
    yield* written.splice(0);
  }
  await workbook.commit();
  yield* written;
}
