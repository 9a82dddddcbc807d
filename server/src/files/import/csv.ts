import { unguardCell } from '@newsvane/shared/values/spreadsheet';
import { CsvError, parse } from 'csv-parse';
import type { Columns } from './columns';
import { peek } from './peek';
import { MAX_ROW_LENGTH, UnreadableFile, type FileRow } from './rows';
import { HEADER_DEPTH, headerScore, readTable, type TableLine } from './table';

const SEPARATORS = [',', '\t', ';', '|', '，'];
const LINE_END = /\r\n|\n|\r/g;

/** The separator under which one of the first lines names the most columns. */
function separatorOf(head: string): string {
  const lines = head.replaceAll('"', '').split(LINE_END, 2 * HEADER_DEPTH);
  const scoreOf = (separator: string): number =>
    Math.max(...lines.map((line) => headerScore(line.split(separator))));
  return SEPARATORS.reduce((best, next) => (scoreOf(next) > scoreOf(best) ? next : best));
}

async function* linesOf(text: AsyncIterable<string>, separator: string): AsyncGenerator<TableLine> {
  // Records are taken as they are parsed: a failing stream would drop the good ones that it holds.
  const parsed: TableLine[] = [];
  let line = 1;
  const parser = parse({
    delimiter: separator,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: separator !== '\t',
    max_record_size: MAX_ROW_LENGTH,
    on_record: (cells: string[]) => {
      parsed.push({ place: { line }, cells: cells.map(unguardCell) });
      line += 1 + (cells.join().match(LINE_END)?.length ?? 0);
      return null;
    },
  }).on('error', () => undefined);

  async function* feed(
    write: (done: (error?: Error | null) => void) => void,
  ): AsyncGenerator<TableLine> {
    const error = await new Promise<Error | null | undefined>(write);
    yield* parsed.splice(0);
    if (!error) return;
    const isOpenQuote = error instanceof CsvError && /QUOTE_NOT_CLOSED|MAX_RECORD/.test(error.code);
    const cause = isOpenQuote ? 'has a quote that is never closed, or is too long' : error.message;
    throw new UnreadableFile(`the row on line ${line} ${cause}`, {
      code: 'bad-csv',
      value: String(line),
    });
  }

  for await (const chunk of text) yield* feed((done) => parser.write(chunk, done));
  yield* feed((done) => parser.end(done));
}

export async function* readCsv(
  text: AsyncIterable<string>,
  onColumns: (columns: Columns) => void,
): AsyncGenerator<FileRow> {
  const { head, whole } = await peek(text, 50_000);
  yield* readTable(linesOf(whole, separatorOf(head.join(''))), onColumns);
}
