import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { Series, StoryTrend } from '@newsvane/shared/api/stories';
import { holdTotals, runningTotal, sumSeries } from '@newsvane/shared/ui/chart/series';
import { figureName, word } from '@newsvane/shared/ui/words';
import type { SiteSeries } from './by-site';

export const MEASURES = ['index', 'articles', ...TOTAL_FIGURES] as const;
export type Measure = (typeof MEASURES)[number];

export const MODES = ['growth', 'total'] as const;
export type Mode = (typeof MODES)[number];

export function measureName(measure: Measure | 'outlets' | 'lists'): string {
  const isFigure = (name: string): name is TotalFigure => TOTAL_FIGURES.some((one) => one === name);
  return isFigure(measure) ? figureName(measure) : word(measure);
}

/** Those that at least one of the trends has. */
export function measuresOf(trends: StoryTrend[]): Measure[] {
  const figures = new Set(trends.flatMap((trend) => trend.figures.map(({ figure }) => figure)));
  return ['index', 'articles', ...TOTAL_FIGURES.filter((figure) => figures.has(figure))];
}

/** A curve for each site. The index has one for them all. */
export function curvesOf(trend: StoryTrend, measure: Measure, mode: Mode): SiteSeries[] {
  const inMode = (values: Series): Series => (mode === 'total' ? runningTotal(values) : values);
  if (measure === 'index') return [{ site: '', values: inMode(trend.index) }];
  if (measure === 'articles') {
    return trend.articles.map(({ site, counts }) => ({ site, values: inMode(counts) }));
  }

  const figures = trend.figures.filter(({ figure }) => figure === measure);
  const read = figures.map((curves) => curves[mode]);
  const standing = figures.map(({ totalBefore }) => totalBefore);
  const values = mode === 'total' ? holdTotals(read, standing) : read;
  return figures.map(({ site }, index) => ({ site, values: values[index] ?? [] }));
}

/** The sum over the sites. No articles is a count of zero, whereas no readings is unmeasured. */
export function curveOf(trend: StoryTrend, measure: Measure, mode: Mode): Series {
  const none = Array<number | null>(trend.axis.steps).fill(measure === 'articles' ? 0 : null);
  return sumSeries([none, ...curvesOf(trend, measure, mode).map(({ values }) => values)]);
}

/** 阅读 · 累计. */
export function curveName(measure: Measure, mode: Mode): string {
  return `${measureName(measure)} · ${word(mode)}`;
}
