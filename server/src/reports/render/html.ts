import { h, type VNode } from 'vue';
import { renderToString } from 'vue/server-renderer';
import {
  isUnmeasured,
  linkOf,
  type Block,
  type Cell,
  type Chart,
  type ReportDocument,
  type Table,
} from '../document';
import { COLOURS } from './look';
import { STYLESHEET } from './stylesheet';
import { chartPicture } from './svg';

/** The file travels without the server's headers, so it carries its own policy. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function cellContent(cell: Cell): (VNode | string)[] {
  const href = linkOf(cell);
  return [
    href ? h('a', { href, rel: 'noreferrer' }, cell.text) : cell.text,
    cell.note ? h('small', cell.note) : '',
  ];
}

function table({ columns, rows }: Table): VNode {
  const heads = columns.map(({ title, width, isNumber }) =>
    h('th', { class: { number: isNumber }, style: { width: `${width}%` } }, title),
  );
  const cellAt = (cell: Cell, index: number): VNode => {
    const classes = { number: columns[index]?.isNumber, share: cell.share };
    // The rest of the cell is for its number.
    const bar = cell.share && { style: { '--share': `${(cell.share * 72).toFixed(1)}%` } };
    return h('td', { class: classes, ...bar }, cellContent(cell));
  };
  return h('table', [
    h('thead', h('tr', heads)),
    h(
      'tbody',
      rows.map((row) => h('tr', row.map(cellAt))),
    ),
  ]);
}

function figure(chart: Chart): VNode {
  const hasGaps = chart.labels.some((_, step) => isUnmeasured(chart, step));
  const keys = [
    ...(chart.series.length > 1 ? chart.series : []),
    ...(hasGaps ? [{ name: chart.unmeasured, colour: COLOURS.wash }] : []),
  ];
  const legend = keys.map(({ name, colour }) =>
    h('span', [h('i', { style: { background: colour } }), name]),
  );
  return h('figure', [
    h('figcaption', chart.title),
    chartPicture(chart),
    h('p', { class: 'legend' }, legend),
  ]);
}

function block(content: Block): VNode {
  switch (content.type) {
    case 'paragraph':
      return h('p', content.text);
    case 'note':
      return h('p', { class: 'note' }, content.text);
    case 'points':
      return h(
        'ul',
        content.points.map((point) => h('li', cellContent(point))),
      );
    case 'figures':
      return h(
        'dl',
        { class: 'figures' },
        content.figures.map(({ label, value, note }) =>
          h('div', [h('dt', label), h('dd', [h('b', value), h('small', note)])]),
        ),
      );
    case 'table':
      return table(content);
    case 'chart':
      return figure(content);
  }
}

/** One file with no script, which loads nothing. */
export async function toHtml(report: ReportDocument): Promise<Buffer> {
  const page = h('html', { lang: report.language }, [
    h('head', [
      h('meta', { charset: 'utf-8' }),
      h('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
      h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
      h('title', report.title),
      h('style', { innerHTML: STYLESHEET }),
    ]),
    h('body', [
      h('header', [
        h('p', { class: 'kicker' }, report.kicker),
        h('h1', report.title),
        h('p', { class: 'note' }, report.subtitle),
      ]),
      h(
        'main',
        report.sections.map(({ title, blocks }) =>
          h('section', [h('h2', title), ...blocks.map(block)]),
        ),
      ),
      h('footer', report.footer),
    ]),
  ]);
  return Buffer.from(`<!doctype html>\n${await renderToString(page)}\n`);
}
