import { BEIJING_OFFSET } from '@newsvane/shared/values/time';

export type Value = string | number | Date | string[] | null;
export type Row = Record<string, Value>;

/** What is exported, whatever the format. */
export interface Table {
  columns: readonly string[];
  /** In characters. A spreadsheet needs to know it before it writes its header. */
  longestBody?: () => Promise<number>;
  pages: AsyncIterable<Row[]> | Row[][];
}

/** A date whose UTC fields show Beijing's clock. */
export function onBeijingClock(time: Date): Date {
  return new Date(time.getTime() + BEIJING_OFFSET);
}

/** ISO 8601 at +08:00: the day that a Chinese reader expects, and exact for a program. */
export function formatTime(time: Date): string {
  const clock = onBeijingClock(time).toISOString();
  return clock.replace(/(\.000)?Z$/, '+08:00');
}
