import { Columns, fieldOf } from './columns';
import { rejection, UnreadableFile, type Fields, type FileRow, type Place } from './rows';

export interface TableLine {
  place: Place;
  cells: string[];
}

/** How far down a header may stand, under titles and notes. */
export const HEADER_DEPTH = 30;

export function noHeader(): UnreadableFile {
  const reason = 'it has no header row with a title (标题) or observedAt (采集时间) column';
  return new UnreadableFile(reason, { code: 'no-header' });
}

const SUMMARY_LABEL = /^(合计|总计|小计|(grand |sub)?total):?$/i;
const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$/i;
const NO_VALUE = /^(-+|—+|–|\/|#?n\/?a|nan|null|none|无|未知|暂无)$/i;

/** How many columns a row names, if it can be the header of articles or readings. */
export function headerScore(cells: readonly string[]): number {
  const fields = cells.map(fieldOf).filter(Boolean);
  return fields.includes('title') || fields.includes('observedAt') ? fields.length : 0;
}

/** A table's cells are all text, and people mark the empty ones in their own ways. */
function tidy(fields: Fields): Fields {
  for (const [field, value] of Object.entries(fields)) {
    const isProse = field === 'title' || field === 'body';
    if (!isProse && typeof value === 'string' && NO_VALUE.test(value.trim())) delete fields[field];
  }
  if (typeof fields.images === 'string') fields.images = fields.images.split(/\s+/).filter(Boolean);
  return fields;
}

function toRow({ place, cells }: TableLine, columns: Columns, width: number): FileRow {
  if (cells.slice(width).some((cell) => cell.trim())) {
    const reason = `has more cells than the header's ${width}: quote any text that holds the separator`;
    return rejection(place, reason, { code: 'extra-cells' });
  }
  const fields = tidy(columns.fieldsOf(cells));
  if (typeof fields.id === 'string' && SCIENTIFIC.test(fields.id)) {
    const reason = `id: "${fields.id}" lost its digits in a spreadsheet: format that column as text`;
    return rejection(place, reason, { code: 'rounded-id', value: fields.id });
  }
  const label = cells.find((cell) => cell.trim())?.trim() ?? '';
  if (SUMMARY_LABEL.test(label) && !fields.url) {
    return rejection(place, `is a row of totals ("${label}"), not an article`, {
      code: 'totals-row',
    });
  }
  return { place, fields };
}

/** Reads the rows under a table's header. */
export async function* readTable(
  lines: AsyncIterable<TableLine> | Iterable<TableLine>,
  onColumns: (columns: Columns) => void,
): AsyncGenerator<FileRow> {
  let columns: Columns | undefined;
  let linesAbove = 0;
  for await (const line of lines) {
    const { cells } = line;
    if (cells.every((cell) => !cell.trim())) continue;
    // Tables that were pasted one under another each bring their header.
    if (headerScore(cells) >= (columns ? 2 : 1)) {
      columns = new Columns(cells);
      onColumns(columns);
    } else if (columns) {
      const width = columns.headings.findLastIndex((heading) => heading.trim()) + 1;
      yield toRow(line, columns, width);
    } else if (++linesAbove > HEADER_DEPTH) {
      break;
    }
  }
  if (!columns) throw noHeader();
}
