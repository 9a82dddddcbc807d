import type { Series } from '@newsvane/shared/api/stories';
import { sumSeries } from '@newsvane/shared/ui/chart/series';
import { distinctSiteColours, NEUTRAL_COLOUR, seriesColour } from '@newsvane/shared/ui/colours';
import { formatCount, formatDuration } from '@newsvane/shared/ui/format';
import { figureName, word } from '@newsvane/shared/ui/words';
import { sumOf } from '@newsvane/shared/values/collections';
import { unmeasured, type Axis } from '../../attention/axis';
import type { Block, Chart, ChartSeries, Section } from '../document';
import type { Facts } from '../facts/facts';
import { t } from './messages';
import { hasReadings, knownFigures, outletName, stepName, stepPeriod } from './phrases';

const SITES_SHOWN = 6;
const FIGURES_SHOWN = 2;
const MOST_INTERVALS = 4;

/** Round values from zero or below, to the highest value or above. */
export function ticksFor(lowest: number, highest: number): number[] {
  const rough = Math.max((highest - lowest) / MOST_INTERVALS, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const interval = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(lowest / interval);
  const intervals = Math.max(Math.ceil(highest / interval) - first, 1);
  return Array.from({ length: intervals + 1 }, (_, index) => (first + index) * interval);
}

function chartOf(what: string, axis: Axis, series: ChartSeries[]): Chart {
  const parts = [unmeasured(axis), ...series.map(({ values }) => values)];
  const heights = sumSeries(parts).map(Number);
  const ticks = ticksFor(Math.min(0, ...heights), Math.max(0, ...heights));
  return {
    type: 'chart',
    title: t('chart', { what, step: formatDuration(axis.stepMs) }),
    labels: heights.map((_, step) => stepName(axis, step)),
    series,
    ticks: ticks.map((value) => ({ value, label: formatCount(value) })),
    unmeasured: word('unmeasured'),
  };
}

/** In a step in which no site was being collected, nothing is unknown and not zero. */
function withoutBlindSteps({ axis, gaps, collectedSites }: Facts, values: Series): Series {
  return values.map((value, step) => {
    const { from, to } = stepPeriod(axis, step);
    const silent = gaps.filter(
      (gap) =>
        gap.cause === 'silent' &&
        gap.from <= Math.max(from, axis.from) &&
        gap.to >= Math.min(to, axis.to),
    );
    return !value && silent.length > 0 && silent.length === collectedSites.length ? null : value;
  });
}

function articleChart(facts: Facts): Chart {
  const { axis, trend } = facts;
  const sites = trend.articles.toSorted(
    (a, b) => sumOf(b.counts, Number) - sumOf(a.counts, Number),
  );
  const named = sites.slice(0, sites.length > SITES_SHOWN + 1 ? SITES_SHOWN : undefined);
  const colours = distinctSiteColours(named.map(({ site }) => site));
  const series: ChartSeries[] = named.map(({ site, counts }, index) => ({
    name: outletName(site),
    colour: colours[index] ?? NEUTRAL_COLOUR,
    values: counts,
  }));
  const rest = sites.slice(named.length).map(({ counts }) => counts);
  if (rest.length > 0) {
    series.push({ name: t('other'), colour: NEUTRAL_COLOUR, values: sumSeries(rest) });
  }
  const seen = series.map((one) => ({ ...one, values: withoutBlindSteps(facts, one.values) }));
  return chartOf(t('newArticles'), axis, seen);
}

function attentionCharts(facts: Facts): Block[] {
  const { axis, trend } = facts;
  // With no readings, the index would only repeat the chart of articles.
  if (!hasReadings(trend)) return [];
  const single = (name: string, values: Series, colour: number): Chart =>
    chartOf(name, axis, [{ name, values, colour: seriesColour(colour) }]);
  const growths = knownFigures(facts).flatMap((figure) => {
    const ofSites = trend.figures
      .filter((one) => one.figure === figure)
      .map(({ growth }) => growth);
    const values = sumSeries(ofSites);
    return values.some(Boolean)
      ? single(t('growthOf', { figure: figureName(figure) }), values, 1)
      : [];
  });
  return [
    single(word('index'), withoutBlindSteps(facts, trend.index), 0),
    { type: 'note', text: t('indexNote') },
    ...growths.slice(0, FIGURES_SHOWN),
  ];
}

export function trendSection(facts: Facts): Section {
  const volume = facts.published.length > 1 ? [articleChart(facts)] : [];
  return { title: t('trend'), blocks: [...volume, ...attentionCharts(facts)] };
}
