import type { Chart, Plugin } from 'chart.js';
import { word } from '../words';
import { runsOf } from './runs';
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
export const backdrop: Plugin = {
  id: 'backdrop',
  beforeDraw(chart) {
    const { ctx, chartArea, data, scales } = chart;
    ctx.save();
    ctx.fillStyle = chartTheme().surface;
    ctx.fillRect(0, 0, chart.width, chart.height);
    ctx.restore();

    // On a chart of ranks a gap means "not on the list".
    if (!scales.x || scales.y?.options.reverse) return;
    const isUnmeasured = (data.labels ?? []).map((_, step) =>
      data.datasets.every((dataset) => dataset.data[step] == null),
    );
    const halfStep = (scales.x.getPixelForValue(1) - scales.x.getPixelForValue(0)) / 2;
    for (const [first, last] of runsOf(isUnmeasured, Boolean)) {
      const left = Math.max(scales.x.getPixelForValue(first) - halfStep, chartArea.left);
      const right = Math.min(scales.x.getPixelForValue(last) + halfStep, chartArea.right);
      hatch(chart, left, right);
    }
  },
};
