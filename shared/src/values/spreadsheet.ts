// Leading apostrophes count too, so that a text which already starts with one comes back whole.
const LIKE_A_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** A CSV cell that a spreadsheet shows as text instead of running it. */
export function guardCell(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  return cell.startsWith("'") && LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}

function toCsvCell(value: string | number | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = guardCell(value);
  // Other locales split on semicolons, which must not start a cell that the guard has not seen.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const CSV_START = '\uFEFF';

export function toCsvLine(values: readonly (string | number | null | undefined)[]): string {
  return `${values.map(toCsvCell).join(',')}\r\n`;
}
