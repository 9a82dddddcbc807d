import { h, type VNode } from 'vue';
import { isUnmeasured, type Chart } from '../document';
import { COLOURS } from './look';

const SIZE = { width: 720, height: 170 };
const PLOT = { left: 52, right: 704, top: 10, bottom: 148 };
const MOST_LABELS = 7;
const HALF_LABEL = 42;
const WIDEST_COLUMN = 36;

function tidy(coordinate: number): number {
  return Math.round(coordinate * 10) / 10;
}

export function chartPicture(chart: Chart): VNode {
  const { labels, series, ticks } = chart;
  const [lowest, highest] = [ticks[0]?.value ?? 0, ticks.at(-1)?.value ?? 1];
  const stepWidth = (PLOT.right - PLOT.left) / labels.length;
  const columnWidth = Math.min(stepWidth * 0.76, WIDEST_COLUMN);
  const middleOf = (step: number): number => PLOT.left + (step + 0.5) * stepWidth;
  const yOf = (value: number): number =>
    tidy(PLOT.bottom - ((value - lowest) / (highest - lowest)) * (PLOT.bottom - PLOT.top));

  const box = (step: number, width: number, ends: [number, number], fill: string): VNode =>
    h('rect', {
      x: tidy(middleOf(step) - width / 2),
      y: yOf(Math.max(...ends)),
      width: tidy(width),
      height: tidy(Math.abs(yOf(ends[0]) - yOf(ends[1]))),
      fill,
    });

  const columnAt = (step: number): VNode[] => {
    let reached = 0;
    return series.flatMap(({ values, colour }) => {
      const value = values[step];
      if (!value) return [];
      reached += value;
      return box(step, columnWidth, [reached - value, reached], colour);
    });
  };

  const steps = [...labels.keys()];
  const labelEvery = Math.ceil(labels.length / MOST_LABELS);
  const attributes = { viewBox: `0 0 ${SIZE.width} ${SIZE.height}`, role: 'img' };
  return h('svg', { ...attributes, 'aria-label': chart.title }, [
    ...steps
      .filter((step) => isUnmeasured(chart, step))
      .map((step) => box(step, stepWidth + 0.5, [lowest, highest], COLOURS.wash)),
    ...ticks.flatMap(({ value, label }) => [
      h('path', { d: `M${PLOT.left} ${yOf(value)}H${PLOT.right}`, stroke: COLOURS.line }),
      h('text', { x: PLOT.left - 6, y: yOf(value) + 4, 'text-anchor': 'end' }, label),
    ]),
    ...steps.flatMap(columnAt),
    ...steps
      .filter((step) => step % labelEvery === 0 && middleOf(step) < SIZE.width - HALF_LABEL)
      .flatMap((step) => {
        const x = tidy(middleOf(step));
        return [
          h('path', { d: `M${x} ${PLOT.bottom}v4`, stroke: COLOURS.soft }),
          h('text', { x, y: SIZE.height - 4, 'text-anchor': 'middle' }, labels[step]),
        ];
      }),
  ]);
}
