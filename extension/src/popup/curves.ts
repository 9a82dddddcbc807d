import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { Series, StoryTrend } from '@newsvane/shared/api/stories';
import type { ChartSeries, Trend } from '@newsvane/shared/ui/chart/config';
import { distinctSiteColours } from '@newsvane/shared/ui/colours';
import { siteName } from '@newsvane/shared/ui/names';
import { figureName, word } from '@newsvane/shared/ui/words';

export type Curve = 'index' | 'articles' | TotalFigure;

export function curveName(curve: Curve): string {
  return curve === 'index' || curve === 'articles' ? word(curve) : figureName(curve);
}

/** A figure is offered only where some site gave it. */
export function curvesOf(trend: StoryTrend | undefined): Curve[] {
  const given = trend?.figures.map(({ figure }) => figure) ?? [];
  return ['index', 'articles', ...TOTAL_FIGURES.filter((figure) => given.includes(figure))];
}

function bySite(parts: { site: string; values: Series }[]): ChartSeries[] {
  const colours = distinctSiteColours(parts.map(({ site }) => site));
  return parts.map(({ site, values }, index) => ({
    label: siteName(site),
    values,
    colour: colours[index],
  }));
}

export function chartOf({ axis, index, articles, figures }: StoryTrend, curve: Curve): Trend {
  if (curve === 'index') return { axis, series: [{ label: word('index'), values: index }] };
  if (curve === 'articles') {
    const series = bySite(articles.map(({ site, counts }) => ({ site, values: counts })));
    return { axis, series, kind: 'bar', stacked: true };
  }
  const totals = figures.filter(({ figure }) => figure === curve);
  return { axis, series: bySite(totals.map(({ site, total }) => ({ site, values: total }))) };
}
