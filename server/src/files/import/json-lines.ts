import { Columns } from './columns';
import { MAX_ROW_LENGTH, rejection, UnreadableFile, type FileRow } from './rows';

const LINE_END = /\r\n|\n|\r(?!$)/;

async function* linesOf(text: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of text) {
    unfinished += chunk;
    if (unfinished.length > MAX_ROW_LENGTH) {
      throw new UnreadableFile(`it has a line of over ${MAX_ROW_LENGTH} characters`, {
        code: 'long-line',
      });
    }
    if (!/[\r\n]/.test(chunk)) continue;
    const lines = unfinished.split(LINE_END);
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

function parseObject(line: string): object | string {
  try {
    const value: unknown = JSON.parse(line);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject ? value : 'is not a JSON object: put one object on each line';
  } catch (error) {
    return `is not valid JSON (${(error as SyntaxError).message})`;
  }
}

export async function* readJsonLines(
  text: AsyncIterable<string>,
  onColumns: (columns: Columns) => void,
): AsyncGenerator<FileRow> {
  let columns = new Columns([]);
  let line = 0;
  for await (const rawLine of linesOf(text)) {
    const place = { line: ++line };
    // Trimming also drops the byte-order marks inside files that were joined end to end.
    const content = rawLine.trim();
    if (!content) continue;
    if (line === 1 && /^[[{]$|^\[\s*\{/.test(content)) {
      throw new UnreadableFile('it is one JSON document: put one object on each line instead', {
        code: 'json-document',
      });
    }

    const row = parseObject(content);
    if (typeof row === 'string') {
      yield rejection(place, row, { code: 'not-json' });
      continue;
    }
    const keys = Object.keys(row);
    if (keys.join() !== columns.headings.join()) {
      columns = new Columns(keys);
      onColumns(columns);
    }
    yield { place, fields: columns.fieldsOf(Object.values(row)) };
  }
}
