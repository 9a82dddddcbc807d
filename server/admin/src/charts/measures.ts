import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { Series, StoryDetail, StoryTrend } from '@newsvane/shared/api/stories';
import { stepStart } from '@newsvane/shared/ui/chart/axis';
import { runningTotal } from '@newsvane/shared/ui/chart/series';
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
export function curvesOf(
  story: StoryDetail,
  trend: StoryTrend,
  measure: Measure,
  mode: Mode,
): SiteSeries[] {
  if (measure === 'index') {
    return [{ site: '', values: mode === 'total' ? runningTotal(trend.index) : trend.index }];
  }
  if (measure !== 'articles') {
    return trend.figures
      .filter(({ figure }) => figure === measure)
      .map((curves) => ({ site: curves.site, values: curves[mode] }));
  }
  if (mode === 'growth') {
    return trend.articles.map(({ site, counts }) => ({ site, values: counts }));
  }
  return [...new Set(story.articles.map(({ site }) => site))].map((site) => ({
    site,
    values: articlesSoFar(story, trend, site),
  }));
}

/** Counted from the story itself, since a trend leaves out what came before its period. */
function articlesSoFar({ articles }: StoryDetail, { axis }: StoryTrend, site: string): Series {
  const times = articles
    .filter((article) => article.site === site)
    .map(({ newsTime }) => Date.parse(newsTime));
  return Array.from({ length: axis.steps }, (_, step) => {
    const end = stepStart(axis, step + 1);
    return times.filter((time) => time < end).length;
  });
}

/** 阅读 · 累计. */
export function curveName(measure: Measure, mode: Mode): string {
  return `${measureName(measure)} · ${word(mode)}`;
}
