import type { ChartData, ChartDataset, ChartOptions } from 'chart.js';
import type { Series } from '../../api/stories';
import { seriesColour } from '../colours';
import { formatCount, formatExact } from '../format';
import { axisTicks, stepLabel, type ChartAxis } from './axis';
import type { ChartTheme } from './theme';

export type ChartKind = 'line' | 'bar';

export interface ChartSeries {
  label: string;
  values: Series;
  /** As #rrggbb. By default the accent for a single series, else one colour after another. */
  colour?: string;
  /** Shown for reference, such as the period before: dashed, or paler. */
  faint?: boolean;
}

export interface Trend {
  axis: ChartAxis;
  series: ChartSeries[];
  kind?: ChartKind;
  stacked?: boolean;
  /** The values are places on a list, with the first at the top. */
  ranks?: boolean;
  /** Name even a single series. */
  legend?: boolean;
}

const TICK_WIDTH = 72;
const LABEL_LENGTH = 24;

function shorten(label: string): string {
  const characters = Array.from(label);
  return characters.length > LABEL_LENGTH
    ? `${characters.slice(0, LABEL_LENGTH).join('')}…`
    : label;
}

function lineStyle(trend: Trend, values: Series, colour: string): Partial<ChartDataset<'line'>> {
  const isAlone = (step: number): boolean => values[step - 1] == null && values[step + 1] == null;
  const isFilled = !trend.ranks && (trend.stacked || trend.series.length === 1);
  const isBand = trend.stacked && trend.series.length > 1;
  return {
    borderWidth: isBand ? 1 : 2,
    backgroundColor: `${colour}${isBand ? 'b3' : '22'}`,
    fill: isFilled && (isBand ? 'stack' : 'origin'),
    cubicInterpolationMode: 'monotone',
    pointBackgroundColor: colour,
    // A reading between two gaps has no line to show it.
    pointRadius: ({ dataIndex }) => (isAlone(dataIndex) ? 2.5 : 0),
    pointHoverRadius: 3.5,
    clip: 6,
  };
}

export function chartData(trend: Trend, theme: ChartTheme): ChartData<ChartKind, Series, string> {
  const { axis, series, kind } = trend;
  return {
    labels: Array.from({ length: axis.steps }, (_, step) => stepLabel(axis, step)),
    datasets: series.map(({ label, values, colour: chosen, faint }, index) => {
      const colour = chosen ?? (series.length === 1 ? theme.accent : seriesColour(index));
      const style =
        kind === 'bar'
          ? {
              backgroundColor: faint ? `${colour}55` : colour,
              maxBarThickness: 56,
              categoryPercentage: 0.9,
            }
          : {
              ...lineStyle(trend, values, colour),
              ...(faint && {
                borderDash: [4, 4],
                borderWidth: 1.5,
                pointBackgroundColor: theme.surface,
              }),
            };
      return { ...style, label: shorten(label), data: [...values], borderColor: colour };
    }) as ChartDataset<ChartKind, Series>[],
  };
}

export function chartOptions(trend: Trend, theme: ChartTheme): ChartOptions<ChartKind> {
  const { axis, series, stacked = false, ranks = false } = trend;
  const font = { family: theme.font, size: 11 };
  const isWhole = series.every(({ values }) => values.every((value) => (value ?? 0) % 1 === 0));
  const formatTick = (value: number): string =>
    Math.abs(value) < 1 ? formatExact(value) : formatCount(value);

  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: {
        stacked,
        grid: { drawOnChartArea: false, offset: false, tickLength: 4, tickColor: theme.line },
        border: { color: theme.line },
        ticks: { color: theme.faint, font, autoSkip: false, maxRotation: 0 },
        afterTickToLabelConversion(scale) {
          const ticks = axisTicks(axis, Math.max(scale.chart.width / TICK_WIDTH - 1, 2));
          scale.ticks = Array.from(ticks, ([value, label]) => ({ value, label }));
        },
      },
      y: {
        stacked,
        reverse: ranks,
        ...(ranks ? { min: 1, suggestedMax: 5 } : { beginAtZero: true }),
        grid: { color: theme.line, drawTicks: false },
        border: { display: false },
        ticks: {
          color: theme.faint,
          font,
          padding: 6,
          maxTicksLimit: 6,
          precision: isWhole ? 0 : undefined,
          callback: (value) => (ranks ? `#${value}` : formatTick(Number(value))),
        },
      },
    },
    plugins: {
      legend: {
        display: series.length > 1 || stacked || Boolean(trend.legend),
        position: 'bottom',
        align: 'start',
        labels: {
          color: theme.ink,
          font: { ...font, size: 12 },
          usePointStyle: true,
          boxHeight: 7,
        },
      },
      tooltip: {
        backgroundColor: theme.ink,
        titleColor: theme.surface,
        bodyColor: theme.surface,
        titleFont: { ...font, size: 12 },
        bodyFont: { ...font, size: 12 },
        usePointStyle: true,
        boxPadding: 4,
        padding: 9,
        filter: ({ raw }) => raw !== null && !(stacked && series.length > 1 && raw === 0),
        itemSort: (a, b) => (Number(b.raw) - Number(a.raw)) * (ranks ? -1 : 1),
        callbacks: {
          label: ({ dataset, raw }) =>
            `${dataset.label}  ${ranks ? '#' : ''}${formatTick(Number(raw))}`,
        },
      },
    },
  };
}
