import type { Row, Table } from './table';

export type Cell = string | number | Date | null;

/** Excel's limit is 32,767 UTF-16 units, and a rare character takes two. */
const CELL_CHARACTERS = 16_000;
const CELL_OF_TEXT = new RegExp(`.{1,${CELL_CHARACTERS}}`, 'gsu');

export interface Sheet {
  header: string[];
  cellsOf: (row: Row) => Cell[];
}

/** Lays a table out in cells. A body too long for one goes on in `body#2` and so on, at the end. */
export async function toSheet({ columns, longestBody }: Table): Promise<Sheet> {
  const bodyCells = Math.ceil(((await longestBody?.()) ?? 0) / CELL_CHARACTERS);
  const continuations = Array.from({ length: bodyCells - 1 }, (_, index) => `body#${index + 2}`);

  function cellsOf(row: Row): Cell[] {
    const [body = '', ...rest] = String(row.body ?? '').match(CELL_OF_TEXT) ?? [];
    const cells = columns.map((column) => {
      const value = column === 'body' ? body : (row[column] ?? null);
      return Array.isArray(value) ? value.join(' ') : value;
    });
    return [...cells, ...continuations.map((_, index) => rest[index] ?? null)];
  }
  return { header: [...columns, ...continuations], cellsOf };
}
