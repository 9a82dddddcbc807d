import type { Series } from '@newsvane/shared/api/stories';
import type { ChartSeries } from '@newsvane/shared/ui/chart/config';
import { sumSeries } from '@newsvane/shared/ui/chart/series';
import { distinctSiteColours, NEUTRAL_COLOUR } from '@newsvane/shared/ui/colours';
import { siteName } from '@newsvane/shared/ui/names';
import { common } from '../kit/messages';

export interface SiteSeries {
  site: string;
  values: Series;
}

const MOST_BANDS = 12;

export function sumOf(values: Series): number {
  return values.reduce((sum: number, value) => sum + (value ?? 0), 0);
}

/** A series for each site, the largest first. Those too many to tell apart become "other". */
export function seriesBySite(parts: SiteSeries[]): ChartSeries[] {
  const sorted = parts.toSorted((a, b) => sumOf(b.values) - sumOf(a.values));
  const named = sorted.length > MOST_BANDS ? sorted.slice(0, MOST_BANDS - 1) : sorted;
  const colours = distinctSiteColours(named.map(({ site }) => site));
  const series = named.map(({ site, values }, index) => ({
    label: siteName(site),
    values,
    colour: colours[index],
  }));

  const rest = sorted.slice(named.length).map(({ values }) => values);
  if (rest.length === 0) return series;
  return [...series, { label: common('other'), values: sumSeries(rest), colour: NEUTRAL_COLOUR }];
}
