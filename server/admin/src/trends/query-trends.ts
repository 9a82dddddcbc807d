import type { ApiClient } from '@newsvane/shared/api/client';
import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { getQueryTrend } from '@newsvane/shared/api/search';
import type { StoryTrend } from '@newsvane/shared/api/stories';
import type { ChartSeries, Trend } from '@newsvane/shared/ui/chart/config';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { seriesBySite, sumOf } from '../charts/by-site';
import { curveOf, curvesOf, type Measure, type Mode } from '../charts/measures';
import { enclose, spanOf, spanRequest, type Span } from '../charts/zoom';
import type { ScopeRequest } from '../kit/scope';
import { t } from './messages';

type Reply = ReplyOf<typeof getQueryTrend>;

export interface QueryTrend {
  query: string;
  now: Reply;
  /** In the period of equal length before. */
  before?: StoryTrend;
}

export function hasData({ articles, figures, lists }: StoryTrend): boolean {
  return articles.length + figures.length + lists.length > 0;
}

/** What was gained within the trend's period. */
export function gainOf(trend: StoryTrend, measure: Measure): number | undefined {
  if (measure === 'index') return trend.score.index;
  return measure === 'articles'
    ? sumOf(curveOf(trend, measure, 'growth'))
    : trend.score.growth[measure];
}

/** All on one axis: the scope's, or with no period the one that holds all their articles. */
export async function loadQueryTrends(
  call: ApiClient,
  queries: string[],
  scope: Partial<ScopeRequest>,
  withBefore: boolean,
): Promise<QueryTrend[]> {
  const load = (q: string, span?: Span): Promise<Reply> =>
    call(getQueryTrend, { query: { q, site: scope.site, ...(span && spanRequest(span)) } });

  async function commonSpan(): Promise<Span | undefined> {
    if (scope.from && scope.to) return { from: Date.parse(scope.from), to: Date.parse(scope.to) };
    if (queries.length < 2) return undefined;
    const lives = (await Promise.all(queries.map((query) => load(query)))).filter(hasData);
    return lives.length > 0 ? enclose(lives.map(({ axis }) => spanOf(axis))) : undefined;
  }

  const span = await commonSpan();
  const spanBefore = withBefore && span && { from: 2 * span.from - span.to, to: span.from };
  return Promise.all(
    queries.map(async (query) => {
      const [now, before] = await Promise.all([
        load(query, span),
        spanBefore ? load(query, spanBefore) : undefined,
      ]);
      return { query, now, before };
    }),
  );
}

/** A query by itself is stacked by site; several, or two periods, are a line each. */
export function chartOf(trends: QueryTrend[], measure: Measure, mode: Mode): Trend | undefined {
  const [first, ...others] = trends;
  if (!first) return undefined;
  const { axis } = first.now;
  if (others.length === 0 && !first.before && measure !== 'index') {
    const series = seriesBySite(curvesOf(first.now, measure, mode));
    return { axis, series, stacked: true, kind: mode === 'growth' ? 'bar' : 'line' };
  }

  const series = trends.flatMap(({ query, now, before }, index): ChartSeries[] => {
    const colour = seriesColour(index);
    const current = { label: query, values: curveOf(now, measure, mode), colour };
    if (!before) return [current];
    const values = curveOf(before, measure, mode).slice(0, axis.steps);
    return [current, { label: t('seriesBefore', { query }), values, colour, faint: true }];
  });
  return { axis, series, legend: true };
}
