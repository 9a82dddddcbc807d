import type { Chart, Plugin } from 'chart.js';
import { word } from '../words';
import type { Trend } from './config';
import { runsOf } from './runs';
import { sumSeries } from './series';
import { chartTheme } from './theme';

const HATCH_GAP = 7;
const LABELLED_WIDTH = 90;

function hatch({ ctx, chartArea }: Chart, left: number, right: number): void {
  const { top, bottom, height } = chartArea;
  const theme = chartTheme();
  ctx.save();
  ctx.beginPath();
  ctx.rect(left, top, right - left, height);
  ctx.clip();
  ctx.beginPath();
  for (let x = left - height; x < right; x += HATCH_GAP) {
    ctx.moveTo(x, bottom);
    ctx.lineTo(x + height, top);
  }
  ctx.strokeStyle = theme.line;
  ctx.stroke();
  if (right - left >= LABELLED_WIDTH) {
    ctx.font = `11px ${theme.font}`;
    ctx.fillStyle = theme.faint;
    ctx.textAlign = 'center';
    ctx.fillText(word('unmeasured'), (left + right) / 2, top + 16);
  }
  ctx.restore();
}

/** Paints the surface, so that a saved picture is opaque, and hatches the time with no readings. */
export function backdrop({ axis, series, ranks }: Trend): Plugin {
  const known = sumSeries(series.map(({ values }) => values));
  const steps = Array.from({ length: axis.steps }, (_, step) => known[step] ?? null);
  // On a chart of ranks a gap means "not on the list".
  const gaps = ranks ? [] : runsOf(steps, (value) => value === null);

  return {
    id: 'backdrop',
    beforeDraw(chart) {
      const { ctx, chartArea, scales } = chart;
      ctx.save();
      ctx.fillStyle = chartTheme().surface;
      ctx.fillRect(0, 0, chart.width, chart.height);
      ctx.restore();

      const pixelOf = (step: number): number => scales.x?.getPixelForValue(step) ?? 0;
      for (const [first, last] of gaps) {
        const left = Math.max(pixelOf(first - 0.5), chartArea.left);
        hatch(chart, left, Math.min(pixelOf(last + 0.5), chartArea.right));
      }
    },
  };
}
