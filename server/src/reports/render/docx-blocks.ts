import {
  ExternalHyperlink,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
  type ITableCellOptions,
} from 'docx';
import { ChartRun } from 'docx/charts';
import { linkOf, type Block, type Cell, type Chart, type Figure } from '../document';
import type { Table as Rows } from '../document';
import { COLOURS } from './look';

/** Between the margins of an A4 page, in twentieths of a point. */
export const TEXT_WIDTH = 9638;
const CHART_PIXELS = { width: 640, height: 235 };
const CELL_MARGINS = { top: 50, bottom: 50, left: 90, right: 90 };
const RULE = { style: 'single', size: 4, color: COLOURS.line } as const;

function runsOf(cell: Cell): (TextRun | ExternalHyperlink)[] {
  const link = linkOf(cell);
  const run = new TextRun({ text: cell.text, style: link && 'Hyperlink' });
  const note = cell.note ? [new TextRun({ text: cell.note, break: 1, style: 'Small' })] : [];
  return [link ? new ExternalHyperlink({ link, children: [run] }) : run, ...note];
}

function grid(percents: number[], rows: ITableCellOptions[][], hasHead: boolean): Table {
  const columnWidths = percents.map((percent) => Math.round((percent / 100) * TEXT_WIDTH));
  return new Table({
    width: { size: TEXT_WIDTH, type: 'dxa' },
    layout: 'fixed',
    columnWidths,
    margins: CELL_MARGINS,
    borders: { ...TableBorders.NONE, insideHorizontal: RULE, bottom: RULE },
    rows: rows.map(
      (cells, index) =>
        new TableRow({
          cantSplit: true,
          tableHeader: hasHead && index === 0 ? true : undefined,
          children: cells.map((cell) => new TableCell(cell)),
        }),
    ),
  });
}

function table({ columns, rows }: Rows): Table {
  const cellAt = (cell: Cell, index: number, style: string): ITableCellOptions => {
    const alignment = columns[index]?.isNumber ? 'right' : 'left';
    return { children: [new Paragraph({ style, alignment, children: runsOf(cell) })] };
  };
  const head = columns.map(({ title }, index) => ({
    ...cellAt({ text: title }, index, 'TableHead'),
    shading: { fill: COLOURS.wash },
  }));
  const body = rows.map((row) => row.map((cell, index) => cellAt(cell, index, 'TableText')));
  const widths = columns.map(({ width }) => width);
  return grid(widths, [head, ...body], true);
}

function figures(all: Figure[]): Table {
  const cells = all.map(({ label, value, note }) => ({
    shading: { fill: COLOURS.wash },
    children: [
      new Paragraph({ style: 'TableText', text: label }),
      new Paragraph({ style: 'Figure', text: value }),
      new Paragraph({ style: 'Note', text: note }),
    ],
  }));
  const widths = all.map(() => 100 / all.length);
  return grid(widths, [cells], false);
}

/** A chart of Word's own, whose data can be edited. */
function chart({ title, labels, series }: Chart): Paragraph[] {
  const font = { size: 8 };
  const picture = new ChartRun({
    type: 'column',
    stacking: 'stacked',
    gapWidth: 30,
    categories: labels,
    series: series.map(({ name, values, colour }) => ({ name, values, color: colour })),
    categoryAxis: { font, labelRotation: -30 },
    valueAxis: { font, numberFormat: '#,##0' },
    legend: series.length > 1 && { position: 'bottom', font },
    chartArea: { border: 'none' },
    transformation: CHART_PIXELS,
    altText: { name: title, description: title },
  });
  return [new Paragraph({ style: 'Caption', text: title }), new Paragraph({ children: [picture] })];
}

export function partsOf(block: Block, index: number, all: Block[]): (Paragraph | Table)[] {
  switch (block.type) {
    case 'paragraph':
      return [new Paragraph(block.text)];
    case 'note':
      return [
        new Paragraph({
          style: 'Note',
          text: block.text,
          keepNext: all[index + 1]?.type === 'table',
        }),
      ];
    case 'points':
      return block.points.map(
        (point) => new Paragraph({ bullet: { level: 0 }, children: runsOf(point) }),
      );
    case 'figures':
      return [figures(block.figures), new Paragraph({ style: 'Spacer' })];
    case 'table':
      // Word joins two tables that have no paragraph between them.
      return [table(block), new Paragraph({ style: 'Spacer' })];
    case 'chart':
      return chart(block);
  }
}
