/** A report in words, which each format only lays out. All of its text is plain. */
export interface ReportDocument {
  /** For `lang`. */
  language: string;
  kicker: string;
  title: string;
  subtitle: string;
  footer: string;
  sections: Section[];
}

export interface Section {
  title: string;
  blocks: Block[];
}

export type Block =
  | { type: 'paragraph' | 'note'; text: string }
  | { type: 'points'; points: Cell[] }
  | { type: 'figures'; figures: Figure[] }
  | Table
  | Chart;

export interface Cell {
  text: string;
  /** An original page. */
  url?: string | null;
  /** In small print below. */
  note?: string;
  /** From 0 to 1, for a bar beside a number. */
  share?: number;
}

export interface Figure {
  label: string;
  value: string;
  note: string;
}

export interface Column {
  title: string;
  /** In percent. */
  width: number;
  isNumber?: boolean;
}

export interface Table {
  type: 'table';
  columns: Column[];
  rows: Cell[][];
}

export interface ChartSeries {
  name: string;
  colour: string;
  /** Null where nothing was measured. */
  values: (number | null)[];
}

/** Stacked columns over time. */
export interface Chart {
  type: 'chart';
  title: string;
  labels: string[];
  series: ChartSeries[];
  /** The marks of the value axis, lowest first. */
  ticks: { value: number; label: string }[];
  /** The legend's name for the steps that no series measured. */
  unmeasured: string;
}

export function isUnmeasured({ series }: Chart, step: number): boolean {
  return series.every(({ values }) => values[step] === null);
}

/** The address that a cell may link to. A reader's click must only ever open a web page. */
export function linkOf({ url }: Cell): string | undefined {
  const address = URL.parse(url ?? '');
  return address && /^https?:$/.test(address.protocol) ? address.href : undefined;
}
